# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Values that change over training, such as learning rates."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias, runtime_checkable

from .._optional import NumpyArray, NumpyFloating, NumpyInteger
from ..nested import ListOf

__all__ = ["LearningRateOrSchedule", "Schedule", "ScheduleFn", "as_schedule"]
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

def as_schedule(value: NumberLike | NumpyArray | Sequence[Pair] | Callable[[int], NumberLike]) -> ScheduleFn:
    """Return a schedule as a function from the timestep to a built-in float: `as_schedule([(0, 1.0), (10, 0.0)])(5)`.

    Takes a `Schedule`, a `LearningRateOrSchedule` or a two-column array, and numbers spelled as strings, as YAML gives
    `3e-4`. Pairs start at timestep 0 and are checked at once. Values between them are interpolated linearly, the last
    one is held, and a repeated timestep is a step change. The result can be pickled if a given function can.
    """
