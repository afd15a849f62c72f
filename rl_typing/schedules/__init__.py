"""Values that change over training, such as learning rates."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias, runtime_checkable

from .._optional import NumpyArray, NumpyFloating, NumpyInteger
from ..nested import ListOf

__all__ = ["LearningRateOrSchedule", "Schedule", "ScheduleFn", "as_schedule"]

# These aliases spell out `int | float`, since run-time validators do not take an int for a float.
Schedule: TypeAlias = int | float | Sequence[tuple[int, int | float]] | Callable[[int], int | float]
"""A value over training: a number, `(timestep, value)` tuples, or a function of the timestep.

Timesteps are ints, so swapped pairs are an error; write `1_000_000`, not `1e6`. Stable-Baselines3's functions take the
remaining progress instead, from 1 to 0, and no checker can tell. `as_schedule` makes any form callable.
"""

LearningRateOrSchedule: TypeAlias = int | float | Sequence[tuple[int | float, int | float] | ListOf[int | float]]
"""A number, or `[timestep, value]` pairs as RLlib configs write them: `[[0, 3e-4], [1e6, 1e-5]]`.

Pairs may be lists or tuples, so a checker cannot see that they are swapped. `as_schedule` does, and `Schedule` is the
stricter type.
"""

ScheduleFn: TypeAlias = Callable[[int], float]
"""A function from the timestep to a value, as `as_schedule` returns it. Unlike a `Schedule`, it can be called."""

NumberLike: TypeAlias = float | str | NumpyFloating | NumpyInteger


@runtime_checkable
class Pair(Protocol):
    """A list, a tuple or an array. With a union of those, mypy cannot infer a literal such as `[0, "3e-4"]`."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> NumberLike: ...


# Pickled schedules are rebuilt by calling this function, so it must stay importable from this module.
def as_schedule(
    value: NumberLike | NumpyArray | Sequence[Pair] | Callable[[int], NumberLike],
) -> ScheduleFn:
    """Return a schedule as a function from the timestep to a built-in float: `as_schedule([(0, 1.0), (10, 0.0)])(5)`.

    Takes a `Schedule`, a `LearningRateOrSchedule` or a two-column array, and numbers spelled as strings, as YAML gives
    `3e-4`. Pairs start at timestep 0 and are checked at once. Values between them are interpolated linearly, the last
    one is held, and a repeated timestep is a step change. The result can be pickled if a given function can.
    """
    return value if isinstance(value, _CheckedSchedule) else _CheckedSchedule(value)


class _CheckedSchedule:
    # `LambdaLR` saves a callable's `__dict__` in its checkpoint, and writes it back over that of the resumed run's.
    # With the state in slots, that leaves the schedule alone, as it does a plain function.
    __slots__ = ("__dict__", "__weakref__", "at", "source")

    def __init__(self, value: object) -> None:
        # On first use, as most importers want the types alone.
        from ._forms import read_schedule

        self.source, self.at = read_schedule(value)

    def __call__(self, timestep: int) -> float:
        if type(timestep) is not int or timestep < 0:
            from ._forms import as_timestep

            timestep = as_timestep(timestep)
        return self.at(timestep)

    def __reduce__(self) -> tuple[object, tuple[object]]:
        # A call on plain values, so that stored schedules do not depend on this class.
        return as_schedule, (self.source,)

    def __repr__(self) -> str:
        return f"as_schedule({self.source!r})"
