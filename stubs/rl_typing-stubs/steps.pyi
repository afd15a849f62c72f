# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""The result of an env's step, with named fields and built-in scalars."""

from typing import Any, Generic, NamedTuple

from ._typevars import Obs
from .envs import StepReturn

__all__ = ["Step", "as_step"]

class Step(NamedTuple, Generic[Obs]):
    """One step of one env, by name: `(obs, reward, terminated, truncated, info)`. `as_step` makes one.

    The reward is a `float` and the flags are `bool`s. The episode is over if either flag is set.
    """

    obs: Obs
    reward: float
    terminated: bool
    truncated: bool
    info: dict[str, Any]

def as_step(result: StepReturn[Obs]) -> Step[Obs]:
    """Check what one env's `step` returned, and name its parts: `as_step(env.step(action)).reward` is a `float`.

    NumPy scalars, and tensors with no axes, become a built-in float and bools. Raises an error for the four values of
    the old Gym API, and for the arrays of a vector env or the dicts of a multi-agent one.
    """
