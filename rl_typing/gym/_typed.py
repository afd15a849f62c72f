"""Gymnasium's two kinds of env, as checkers should see them."""

# These narrow Gymnasium's classes. The spaces are properties, as ty unites a redeclared attribute with the base's.
# Each `| Any` loses no catch. It lets callers rebind `obs`, and subclasses override with Gymnasium's own signature.
# Outside the tuple, it would also let mypy rebind a pair that was not unpacked.
# mypy: disable-error-code="assignment, misc, no-redef, override, type-var"

from abc import ABCMeta
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias

from gymnasium import Env, Space
from gymnasium.vector import VectorEnv

from .._support.typevars import Act_contra, ActSpace, BatchedActSpace, BatchedObsSpace, Obs_co, ObsSpace, Rewards
from ..steps import Terminated, Terminations, Truncated, Truncations
from ._infos import Info, Infos

__all__ = ["TypedEnv", "TypedVectorEnv"]

if TYPE_CHECKING:
    VectorResetResult: TypeAlias = tuple[Obs_co | Any, Infos | Any]
    VectorStepResult: TypeAlias = tuple[Obs_co | Any, Rewards | Any, Terminations | Any, Truncations | Any, Infos | Any]

    # Callers pass any sequence of seeds, and subclasses override `reset` to take only a list, or only an int. For mypy,
    # a protocol that derives from `Any` allows both. For the other checkers, `reset` is an attribute, with `| Any`.
    class AssignableToAnything(Any): ...

    class Seeds(AssignableToAnything, Protocol):
        def __getitem__(self, index: int, /) -> int | None: ...
        def count(self, value: Any, /) -> int: ...

    class VectorReset(Protocol[Obs_co]):
        def __call__(
            self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
        ) -> VectorResetResult[Obs_co]:
            """Start every env, and return `(obs, infos)`. A natively vectorised env takes no list of seeds."""


# With `Any` for the base's action, one env passes both as `Env[..., int]` and as `Env[..., np.int64]`.
class TypedEnv(Env[Obs_co, Any], Generic[Obs_co, Act_contra, ObsSpace, ActSpace], metaclass=ABCMeta):
    """A `gymnasium.Env` with precise spaces, flags and info: `TypedEnv[NDArray[np.float32], int, Box, Discrete]`.

    `make`, `as_env` and `wrap` return one. It is only a type: the object is Gymnasium's own, and every `Env` is an
    instance. The reward may be a NumPy scalar, which `as_step` makes a built-in float.
    """

    if TYPE_CHECKING:
        # By these two, the opt-in stubs for Gymnasium tell a typed env from a plain one, and read its types.
        _np_random_seed: object

        @property
        def _type_arguments(self) -> tuple[Obs_co, Act_contra, ObsSpace, ActSpace]: ...
        @property
        def observation_space(self) -> ObsSpace: ...
        @observation_space.setter
        def observation_space(self, space: Space[Any]) -> None: ...
        @property
        def action_space(self) -> ActSpace: ...
        @action_space.setter
        def action_space(self, space: Space[Any]) -> None: ...
        def reset(
            self, *, seed: int | None = None, options: dict[str, Any] | None = None
        ) -> tuple[Obs_co | Any, Info | Any]:
            """Start an episode, and return `(obs, info)`. The seed does not reach `action_space.sample()`."""

        def step(
            self, action: Act_contra
        ) -> tuple[Obs_co | Any, float | Any, Terminated | Any, Truncated | Any, Info | Any]:
            """Act once, and return `(obs, reward, terminated, truncated, info)`."""

    else:

        @classmethod
        def __subclasshook__(cls, other):
            return (cls is TypedEnv and issubclass(other, Env)) or NotImplemented


class TypedVectorEnv(
    VectorEnv[Obs_co, Any, Any],
    Generic[Obs_co, Act_contra, ObsSpace, ActSpace, BatchedObsSpace, BatchedActSpace, Rewards],
    metaclass=ABCMeta,
):
    """A Gymnasium `VectorEnv` with precise spaces, flags and infos: `TypedVectorEnv[Obs, Actions, Box, Discrete]`.

    The first two parameters are whole batches, and the next two are one env's spaces. The two batched spaces and the
    rewards' type may follow. `make_vec` and `as_vector_env` return one; the object is Gymnasium's own.
    """

    if TYPE_CHECKING:
        # As in `TypedEnv`.
        _np_random_seed: object

        @property
        def _type_arguments(self) -> tuple[Obs_co, Act_contra, ObsSpace, ActSpace]: ...
        @property
        def single_observation_space(self) -> ObsSpace: ...
        @single_observation_space.setter
        def single_observation_space(self, space: Space[Any]) -> None: ...
        @property
        def single_action_space(self) -> ActSpace: ...
        @single_action_space.setter
        def single_action_space(self, space: Space[Any]) -> None: ...
        @property
        def observation_space(self) -> BatchedObsSpace: ...
        @observation_space.setter
        def observation_space(self, space: Space[Any]) -> None: ...
        @property
        def action_space(self) -> BatchedActSpace: ...
        @action_space.setter
        def action_space(self, space: Space[Any]) -> None: ...
        def reset(
            self, *, seed: int | Seeds | None = None, options: dict[str, Any] | None = None
        ) -> VectorResetResult[Obs_co]: ...

        reset: VectorReset[Obs_co] | Any
        """Start every env, and return `(obs, infos)`. A natively vectorised env takes no list of seeds."""

        def step(self, actions: Act_contra) -> VectorStepResult[Obs_co, Rewards]:
            """Act once in every env, and return `(obs, rewards, terminations, truncations, infos)`."""

        # Where the kind of vector env is not known, these pass. The classes in `_vector_variants` take them away.
        @property
        def envs(self) -> list[Env[Any, Any]]:
            """The envs inside. Only a `SyncVectorEnv` has this."""

        def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
            """Call a method of each env. Only a `SyncVectorEnv` or an `AsyncVectorEnv` has this."""

        def get_attr(self, name: str) -> tuple[Any, ...]:
            """Read an attribute of each env. Only a `SyncVectorEnv` or an `AsyncVectorEnv` has this."""

        def set_attr(self, name: str, values: object) -> None:
            """Set an attribute of each env. Only a `SyncVectorEnv` or an `AsyncVectorEnv` has this."""

    else:

        @classmethod
        def __subclasshook__(cls, other):
            return (cls is TypedVectorEnv and issubclass(other, VectorEnv)) or NotImplemented
