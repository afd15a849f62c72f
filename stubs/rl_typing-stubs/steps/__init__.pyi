# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="override, overload-overlap"
"""What goes into an env's step and what comes out, with named fields and flags that cannot be swapped."""

from collections.abc import Iterator, Sequence
from types import EllipsisType
from typing import Any, Generic, NewType, SupportsFloat, SupportsIndex, TypeAlias, overload

from typing_extensions import NamedTuple, Self

from .._optional import NumpyArray, NumpyBool, NumpyBoolVector, NumpyIndexArray, NumpyInteger, NumpyIntegerWithNoAxes
from .._support.typevars import Act, Obs

__all__ = [
    "DiscreteAction",
    "Step",
    "Terminated",
    "Terminations",
    "Transition",
    "Truncated",
    "Truncations",
    "VectorStep",
    "as_step",
    "as_vector_step",
]
DiscreteAction: TypeAlias = int | NumpyInteger | NumpyIntegerWithNoAxes
"""One action of a `Discrete` space, as code has it: `0`, `scores.argmax()` or `space.sample()`.

A torch tensor is not one. Its `.item()` may be a float to a checker, so an env's `step` takes `DiscreteAction | float`.
"""

Terminated = NewType("Terminated", bool)
"""The flag that an episode reached a terminal state, so that nothing may be bootstrapped from its last observation.

`truncated` is not one, nor is `terminated or truncated`. Write a literal as `Terminated(False)`.
"""

Truncated = NewType("Truncated", bool)
"""The flag that an episode was cut short, as by a time limit: its last observation still has a value.

Write a literal as `Truncated(False)`.
"""

class Flags(NumpyBoolVector):
    """Flags that keep their kind when some are picked out, which a `NewType` would not, and lose it under `~`."""

    def __new__(cls, flags: NumpyBoolVector, /) -> Self: ...
    @overload
    def __getitem__(self, key: slice | list[int] | list[bool] | NumpyIndexArray, /) -> Self: ...
    @overload
    def __getitem__(self, key: SupportsIndex | Sequence[Any] | EllipsisType | None, /) -> Any: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __invert__(self) -> NumpyBoolVector: ...

class Terminations(Flags):
    """A vector env's `Terminated` flags, a plain bool array with one for each env. `terminations[keep]` is one too.

    `truncations`, `terminations | truncations` and `~terminations` do not pass. Mark an array of your own with
    `Terminations(flags)`, which returns it as it is.
    """

class Truncations(Flags):
    """A vector env's `Truncated` flags, a plain bool array with one for each env. `terminations` does not pass."""

class StepFields(NamedTuple, Generic[Obs]):
    obs: Obs
    reward: float
    terminated: Terminated | Any
    truncated: Truncated | Any
    info: dict[str, Any]

class Step(StepFields[Obs]):
    """One step of one env, by name: `(obs, reward, terminated, truncated, info)`. `as_step` makes one.

    The flags are `bool`s that a checker knows as `Terminated` and `Truncated`. Either one ends the episode.
    """

    def __new__(cls, obs: Obs, reward: float, terminated: bool, truncated: bool, info: dict[str, Any]) -> Self: ...

class Transition(NamedTuple, Generic[Obs, Act]):
    """One step of experience, by observation and action type: `(obs, action, reward, next_obs, terminated, truncated)`.

    Bootstrap from `next_obs` unless `terminated`: a truncated episode was only cut short.
    """

    obs: Obs
    action: Act
    reward: float
    next_obs: Obs
    terminated: bool
    truncated: bool

class VectorStep(NamedTuple, Generic[Obs]):
    """One step of a vector env, by name: `(obs, rewards, terminations, truncations, infos)`, from `as_vector_step`.

    Act on `obs`, and store `next_obs`: where an env was reset in the same step, `obs` is already the new episode's.
    """

    obs: Obs
    rewards: NumpyArray
    terminations: Terminations
    truncations: Truncations
    infos: dict[str, Any]

    @property
    def next_obs(self) -> Obs:
        """The observation that each action led to: a copy of `obs` with `infos["final_obs"]` put in, if it is there.

        That needs the same-step mode, which `as_vector_env(..., autoreset=)` checks. In the default next-step mode, the
        step after an episode's end only resets, and must not be stored.

        Raises `ValueError` where the values can be read in two ways, such as a `Tuple` of two `Text`s with two envs.
        A vector wrapper that changes `obs` leaves `final_obs` as it was. That raises where the shape or dtype shows it,
        and cannot be seen otherwise, so wrap each env instead. With two envs, a pair of your own spaces of ints is
        taken for a `OneOf`.
        """

def as_step(result: tuple[Obs, SupportsFloat, bool | NumpyBool, bool | NumpyBool, dict[str, Any]]) -> Step[Obs]:
    """Check what one env's `step` returned, and name its parts: `as_step(env.step(action)).reward` is a `float`.

    NumPy scalars, and tensors with no axes, become a built-in float and bools. Raises an error for the four values of
    the old Gym API, and for the arrays of a vector env or the dicts of a multi-agent one.
    """

def as_vector_step(result: tuple[Obs, NumpyArray, NumpyArray, NumpyArray, dict[str, Any]]) -> VectorStep[Obs]:
    """Check what a vector env's `step` returned, and name its parts: `as_vector_step(envs.step(actions)).next_obs`.

    Nothing is copied or converted. Raises an error for one env's step, for the four values of Stable-Baselines3's
    `VecEnv`, and unless the rewards and flags are NumPy arrays with one entry for each env.
    """
