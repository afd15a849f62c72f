# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Running an env as a trainer would, and checking all that it returns."""

from collections.abc import Iterator
from typing import NamedTuple

from ...seeds import SeedLike
from .._kinds import AnyEnv

__all__ = ["check_rollout"]

class RolloutError(AssertionError):
    """A fault that the check found, as against an assertion inside the env."""

class Progress(NamedTuple):
    steps: int
    episodes: int
    replaying: bool

def check_rollout(env: AnyEnv, *, steps: int = 300, seed: SeedLike = 0, replay: bool = True) -> None:
    """Run an env on random actions, and raise `AssertionError` at its first fault, with the step and the cause.

    Checks observations against their space, rewards, flags, the class's `Env[Obs, Act]`, and that nothing changes in
    place. `replay` runs it again, which must give the same for the same seed. If no episode ends within `steps` and the
    env's spec has a time limit, it goes on until one does. The env is left open.
    """

def checked_steps(value: object, steps: object, seed: object, replay: bool) -> Iterator[Progress]:
    """Do what `check_rollout` does, and report after each step."""

def check_spaces(env: AnyEnv) -> None:
    """Raise an error unless the env has both its spaces."""
