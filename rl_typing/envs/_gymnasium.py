"""Gymnasium's API, for one env and for a vector of them."""

from typing import Any, Protocol, SupportsFloat, TypeAlias, runtime_checkable

from .._optional import Space
from .._support.typevars import Act_contra, Array_co, Obs, Obs_co
from ..nested import Nested

__all__ = ["EnvLike", "ResetReturn", "SpaceStruct", "StepReturn", "VectorEnvLike"]

ResetReturn: TypeAlias = tuple[Obs, dict[str, Any]]
"""What a Gymnasium env's `reset` returns: `(obs, info)`. The parameter is the observation's type.

Unpack it: the pair is not an observation.
"""

StepReturn: TypeAlias = tuple[Obs, SupportsFloat, bool, bool, dict[str, Any]]
"""What a Gymnasium env's `step` returns: `(obs, reward, terminated, truncated, info)`.

The reward is only a `SupportsFloat`, so `total += reward` is an error. `as_step` gives it as a `float`.
"""

SpaceStruct: TypeAlias = Nested[Space[Any]]
"""A Gymnasium space, or string-keyed mappings, tuples and lists of spaces: `{"image": Box(...), "id": Discrete(4)}`.

It describes the spaces, not the values sampled from them.
"""


@runtime_checkable
class EnvLike(Protocol[Obs_co, Act_contra]):
    """One env with Gymnasium's API, by observation and action type: `EnvLike[NDArray[np.float32], int]`.

    Gymnasium's envs and wrappers pass, as does any class with these three methods. An old Gym env, whose `step`
    returns four values, does not. It is for library code, and has no spaces: in a script, use `rl_typing.gym.make`.
    """

    def reset(self, *, seed: int | None = None) -> ResetReturn[Obs_co]:
        """Start an episode, and return `(obs, info)`."""
        ...

    def step(self, action: Act_contra, /) -> StepReturn[Obs_co]:
        """Act once, and return `(obs, reward, terminated, truncated, info)`."""
        ...

    def close(self) -> None:
        """Release what the env holds."""
        ...


@runtime_checkable
class VectorEnvLike(Protocol[Obs_co, Act_contra, Array_co]):
    """Several envs stepped together, with Gymnasium's vector API: `VectorEnvLike[Observations, Actions]`.

    Both are types of whole batches. A third is the type of the rewards and flags, by default a NumPy array: write
    `VectorEnvLike[Tensor, Tensor, Tensor]` for a simulator on torch. Stable-Baselines3's API is `SB3VecEnvLike`.
    """

    @property
    def num_envs(self) -> int:
        """How many envs there are: the first axis of every batch."""
        ...

    def reset(self, *, seed: int | None = None) -> ResetReturn[Obs_co]:
        """Start every env, and return `(obs, info)`. What each env makes of the seed is up to the vector env."""
        ...

    def step(self, actions: Act_contra, /) -> tuple[Obs_co, Array_co, Array_co, Array_co, dict[str, Any]]:
        """Act once in every env, and return `(obs, rewards, terminated, truncated, info)`."""
        ...

    def close(self) -> None:
        """Release what the envs hold."""
        ...
