"""The callables that `as_schedule` returns.

Each pickles as a call of `as_schedule` on plain values, so stored schedules do not depend on these classes.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from numbers import Real

from .._messages import repr_with_type, short_repr
from .._numbers import unboxed
from ._pairs import array_to_lists, as_finite_float, is_sequence, read_pairs


def build_schedule(value: object) -> Callable[[int], float]:
    """Check any form of schedule and return it as a function."""
    if isinstance(value, _Schedule):
        return value
    if callable(value):
        return _Function(value)
    plain = unboxed(array_to_lists(value))
    if is_sequence(plain):
        return _Piecewise(read_pairs(plain))
    if isinstance(plain, str | Real):
        return _Piecewise([(0, as_finite_float(value, "a constant schedule"))])
    raise TypeError(f"schedule must be a number, (timestep, value) pairs or a function, not {repr_with_type(value)}")


class _Schedule:
    source: object

    def __call__(self, timestep: int) -> float:
        if type(timestep) is not int or timestep < 0:
            timestep = _checked_timestep(timestep)
        return self.at(timestep)

    def at(self, timestep: int) -> float:
        raise NotImplementedError

    def __reduce__(self) -> tuple[object, tuple[object]]:
        from . import as_schedule

        return as_schedule, (self.source,)

    def __repr__(self) -> str:
        return f"as_schedule({self.source!r})"


class _Piecewise(_Schedule):
    def __init__(self, pairs: Sequence[tuple[int, float]]) -> None:
        self.source = pairs
        self._timesteps = [timestep for timestep, _ in pairs]
        self._values = [value for _, value in pairs]

    def at(self, timestep: int) -> float:
        timesteps, values = self._timesteps, self._values
        after = bisect_right(timesteps, timestep)
        if after == len(timesteps):
            return values[-1]
        start, value = timesteps[after - 1], values[after - 1]
        return value + (timestep - start) / (timesteps[after] - start) * (values[after] - value)


class _Function(_Schedule):
    def __init__(self, function: Callable[[int], object]) -> None:
        _check_signature(function)
        self.source = self._function = function

    def at(self, timestep: int) -> float:
        return as_finite_float(self._function(timestep), f"the schedule function's value at timestep {timestep}")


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


def _checked_timestep(value: object) -> int:
    timestep = unboxed(value)
    if isinstance(timestep, bool) or not isinstance(timestep, int | float):
        raise TypeError(f"timestep must be an int, not {repr_with_type(value)}")
    if isinstance(timestep, float) and not timestep.is_integer():
        raise ValueError(
            f"timestep must be a whole number, not {short_repr(value)}: "
            "this schedule counts steps, where Stable-Baselines3 passes the remaining progress"
        )
    if timestep < 0:
        raise ValueError(f"timestep must not be negative, but is {short_repr(value)}")
    return int(timestep)
