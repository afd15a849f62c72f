"""The result of an env's step, with named fields and built-in scalars."""

from collections.abc import Mapping
from numbers import Real
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from ._messages import repr_with_type, short_repr
from ._numbers import unboxed
from ._optional import NumpyBool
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


if not TYPE_CHECKING:
    # beartype fails on a generic class that lists the function `NamedTuple` among its bases.
    Step.__orig_bases__ = (Generic[Obs],)


def as_step(result: StepReturn[Obs]) -> Step[Obs]:
    """Check what one env's `step` returned, and name its parts: `as_step(env.step(action)).reward` is a `float`.

    NumPy scalars, and tensors with no axes, become a built-in float and bools. Raises an error for the four values of
    the old Gym API, and for the arrays of a vector env or the dicts of a multi-agent one.
    """
    if type(result) is not tuple or len(result) != 5:
        _check_form(result)
    obs, reward, terminated, truncated, info = result
    # This runs at every step, so built-in values skip the calls.
    if type(reward) is not float:
        reward = _reward(reward)
    if type(terminated) is not bool:
        terminated = _flag(terminated, "terminated")
    if type(truncated) is not bool:
        truncated = _flag(truncated, "truncated")
    if not isinstance(info, dict):
        raise TypeError(f"info must be a dict, not {repr_with_type(info)}")
    return tuple.__new__(Step, (obs, reward, terminated, truncated, info))


def _check_form(result: object) -> None:
    expected = "a step is (obs, reward, terminated, truncated, info)"
    if not isinstance(result, tuple | list):
        raise TypeError(f"{expected}, not {repr_with_type(result)}")
    if len(result) == 5:
        return
    fault = f"{expected}, but {short_repr(result)} has length {len(result)}"
    if len(result) == 4:
        fault += (
            ": the old Gym API and Stable-Baselines3's VecEnv return (obs, reward, done, info). "
            "Step a Gymnasium env, or split done into terminated and truncated"
        )
    elif len(result) == 2:
        fault += ": it looks like the (obs, info) that reset returns"
    raise ValueError(fault)


def _reward(value: object) -> float:
    reward = value if isinstance(value, Real) else unboxed(value)
    if isinstance(reward, Real):
        return float(reward)
    raise _not_scalar(value, "reward", "a number")


def _flag(value: object, name: str) -> bool:
    flag = bool(value) if isinstance(value, NumpyBool) else unboxed(value)
    if isinstance(flag, bool):
        return flag
    raise _not_scalar(value, name, "a bool")


def _not_scalar(value: object, name: str, expected: str) -> TypeError:
    fault = f"{name} must be {expected}, not {repr_with_type(value)}"
    if isinstance(value, Mapping):
        fault += ": a per-agent dict comes from a multi-agent env, and as_step takes one agent's step"
    elif isinstance(value, list | tuple) or getattr(value, "shape", ()) != ():
        fault += ": an array comes from a vector env, and as_step takes one env's step"
    return TypeError(fault)
