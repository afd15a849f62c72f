"""Stable-Baselines3's API for vector envs."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from .._optional import NumpyArray
from .._support.typevars import Act_contra, Obs_co

__all__ = ["SB3VecEnvLike"]


@runtime_checkable
class SB3VecEnvLike(Protocol[Obs_co, Act_contra]):
    """Several envs with the API of Stable-Baselines3's `VecEnv`: `reset` gives `obs` alone, and `step` four values.

    The parameters are types of whole batches. Stable-Baselines3's own classes declare a union of observations, so for
    them write `SB3VecEnvLike[VecEnvObs, Actions]`, or leave it bare. Gymnasium's vector envs are `VectorEnvLike`.
    """

    @property
    def num_envs(self) -> int:
        """How many envs there are: the first axis of every batch."""
        ...

    def seed(self, seed: int | None = None) -> Sequence[int | None]:
        """Set the seeds that the next `reset` uses."""
        ...

    def reset(self) -> Obs_co:
        """Start every env, and return the observations alone."""
        ...

    # Callers get a list, which a NumPy integer can index. With the `| Any`, an env may declare another sequence.
    def step(self, actions: Act_contra, /) -> tuple[Obs_co, NumpyArray, NumpyArray, list[dict[str, Any]] | Any]:
        """Act once in every env, and return `(obs, rewards, dones, infos)`. `dones` includes the truncated envs."""
        ...

    def close(self) -> None:
        """Release what the envs hold."""
        ...
