# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Running an env as a trainer would, and checking all that it returns."""

from collections.abc import Iterator

from ...seeds import SeedLike
from .._identify import AnyEnv
from ._faults import Faults
from ._run import Progress

__all__ = ["check_rollout"]
DEFAULT_STEPS = 300
LONGEST_EPISODE = 10000

class RolloutError(AssertionError):
    """Faults that the check found, as against an assertion inside the env."""

def check_rollout(env: AnyEnv, *, steps: int | None = None, seed: SeedLike = 0, replay: bool = True) -> None:
    """Run an env on random actions, and raise `AssertionError` with each kind of fault, its step and its cause.

    Checks observations against their space, rewards, flags, the class's `Env[Obs, Act]`, that nothing changes in place,
    and all that Gymnasium's `check_env` does but rendering. `replay=False` turns off what asks for the same run from
    the same seed. Without `steps`, it takes 300, and then goes on to the first episode's end, up to step 10,000.
    The env is left open.
    """

def checked_steps(env: AnyEnv, faults: Faults, steps: int | None, seed: int, replay: bool) -> Iterator[Progress]:
    """Do what `check_rollout` does, add what is found to `faults`, and report after each step."""

def require_assertions() -> None:
    """Raise `RuntimeError` under `python -O`, where Gymnasium's and PettingZoo's checks would pass anything."""

def missing_space(env: AnyEnv) -> str | None:
    """Say which of its two spaces an env lacks."""
