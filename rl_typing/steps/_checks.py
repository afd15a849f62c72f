"""Checks of the parts of a step, with errors that name the likely cause."""

from collections.abc import Mapping

from .._optional import NumpyBool, standins
from .._support.messages import repr_with_type, short_repr
from .._support.numbers import unboxed
from ..tensors import is_numpy_array, is_tensor


def check_form(result: object) -> None:
    """Raise an error unless the result is five values."""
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


def as_reward(value: object) -> float:
    """Return one real number of any type as a built-in float. Text and arrays are not numbers."""
    reward = value if isinstance(value, standins.NumpyFloating) else unboxed(value)
    if hasattr(reward, "__float__") and getattr(reward, "shape", ()) == ():
        return float(reward)
    raise _not_scalar(value, "reward", "a number")


def as_flag(value: object, name: str) -> bool:
    """Return one bool of any framework as a built-in one. 0 and 1 are not bools."""
    flag = bool(value) if isinstance(value, NumpyBool) else unboxed(value)
    if isinstance(flag, bool):
        return flag
    raise _not_scalar(value, name, "a bool")


def _not_scalar(value: object, name: str, expected: str) -> TypeError:
    fault = f"{name} must be {expected}, not {repr_with_type(value)}"
    shape = (len(value),) if isinstance(value, list | tuple) else tuple(getattr(value, "shape", ()))
    if isinstance(value, Mapping):
        fault += ": a per-agent dict comes from a multi-agent env, and as_step takes one agent's step"
    elif set(shape) == {1}:
        fault += (
            f": either one env left an axis on its {name}, and should return `.item()` of it, "
            "or this is a vector env of one, whose step as_vector_step takes"
        )
    elif shape:
        fault += ": an array comes from a vector env, whose step as_vector_step takes"
        if name == "reward":
            fault += ", or from an env with several objectives, which a wrapper such as LinearReward makes one number"
    return TypeError(fault)


def check_vector_parts(rewards: object, terminations: object, truncations: object, infos: object) -> None:
    """Raise an error unless these are arrays of numbers and bools with one entry for each env, and a dict."""
    count = _length(rewards, "rewards", "fiu", "numbers")
    for name, flags in (("terminations", terminations), ("truncations", truncations)):
        if (length := _length(flags, name, "b", "bools")) != count:
            raise ValueError(f"there are {count} rewards but {length} {name}: each env must have one of each")
    if not isinstance(infos, dict):
        cause = ": leave out the DictInfoToList wrapper" if isinstance(infos, list) else ""
        raise TypeError(f"infos must be a dict, not {repr_with_type(infos)}{cause}")


def _length(value: object, name: str, kinds: str, items: str) -> int:
    if not is_numpy_array(value):
        cause = ""
        if isinstance(value, Mapping):
            cause = ": a per-agent dict comes from a multi-agent env"
        elif isinstance(unboxed(value), int | float):
            cause = ": a single value comes from one env, whose step as_step takes"
        elif is_tensor(value):
            cause = ": convert the env with one of Gymnasium's array wrappers, such as JaxToNumpy"
        raise TypeError(f"{name} must be a NumPy array of {items}, not {repr_with_type(value)}{cause}")
    if value.dtype.kind not in kinds:
        raise TypeError(f"{name} must be an array of {items}, but its dtype is {value.dtype}")
    if value.ndim != 1:
        raise ValueError(f"{name} must have one entry for each env, but its shape is {value.shape}")
    return len(value)
