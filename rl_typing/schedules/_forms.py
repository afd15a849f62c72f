"""Each form of schedule as a function of the timestep."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from numbers import Real

from .._support.messages import repr_with_type, short_repr
from .._support.numbers import unboxed, without_rounding_noise
from ._pairs import array_to_lists, as_finite_float, is_sequence, read_pairs


def read_schedule(value: object) -> tuple[object, Callable[[int], float]]:
    """Check any form of schedule. Return it in plain values, and as a function of a checked timestep."""
    if callable(value):
        _check_signature(value)
        return value, _with_checked_values(value)
    plain = unboxed(array_to_lists(value))
    if is_sequence(plain):
        pairs = read_pairs(plain)
    elif isinstance(plain, str | Real):
        pairs = [(0, as_finite_float(value, "a constant schedule"))]
    else:
        raise TypeError(
            f"schedule must be a number, (timestep, value) pairs or a function, not {repr_with_type(value)}"
        )
    return pairs, _interpolated(pairs)


def _interpolated(pairs: Sequence[tuple[int, float]]) -> Callable[[int], float]:
    timesteps, values = zip(*pairs, strict=True)

    def at(timestep: int) -> float:
        after = bisect_right(timesteps, timestep)
        value: float = values[after - 1]
        if after < len(timesteps):
            start = timesteps[after - 1]
            value += (timestep - start) / (timesteps[after] - start) * (values[after] - value)
        return value

    return at


def _with_checked_values(function: Callable[[int], object]) -> Callable[[int], float]:
    def at(timestep: int) -> float:
        value = function(timestep)
        if type(value) is float and math.isfinite(value):
            return value
        return as_finite_float(value, f"the schedule function's value at timestep {short_repr(timestep)}")

    return at


def _check_signature(function: Callable[..., object]) -> None:
    """Check without calling it, since the function may keep state."""
    import inspect

    try:
        signature = inspect.signature(function, follow_wrapped=False)
    except (TypeError, ValueError):  # Some built-ins have none to read.
        return
    try:
        signature.bind(0)
    except TypeError as error:
        raise TypeError(f"schedule function {short_repr(function)} must take the timestep alone: {error}") from None


def as_timestep(value: object) -> int:
    """Return a whole, non-negative number of any numeric type as a built-in int."""
    timestep = unboxed(value)
    if isinstance(timestep, bool) or not isinstance(timestep, int | float):
        raise TypeError(f"timestep must be an int, not {repr_with_type(value)}")
    if isinstance(timestep, float) and not (timestep := without_rounding_noise(timestep)).is_integer():
        raise ValueError(
            f"timestep must be a whole number, not {short_repr(value)}: "
            "this schedule counts steps, where Stable-Baselines3 passes the remaining progress"
        )
    if timestep < 0:
        raise ValueError(f"timestep must not be negative, but is {short_repr(value)}")
    return int(timestep)
