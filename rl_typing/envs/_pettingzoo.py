"""PettingZoo's APIs for several agents."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from .._typevars import Act, Agent, Obs

__all__ = ["ParallelEnvLike"]


@runtime_checkable
class ParallelEnvLike(Protocol[Agent, Obs, Act]):
    """An env where all agents act at once, with PettingZoo's parallel API: `ParallelEnvLike[str, Obs, Act]`.

    The parameters are the types of one agent's id, observation and action. PettingZoo's turn-based (AEC) envs do not
    pass.
    """

    @property
    def agents(self) -> Sequence[Agent]:
        """The agents that still act. The episode is over when there are none."""
        ...

    def reset(self, *, seed: int | None = None) -> tuple[dict[Agent, Obs], dict[Agent, dict[str, Any]]]:
        """Start an episode, and return `(obs, infos)`, each by agent."""
        ...

    def step(
        self, actions: dict[Agent, Act], /
    ) -> tuple[dict[Agent, Obs], dict[Agent, float], dict[Agent, bool], dict[Agent, bool], dict[Agent, dict[str, Any]]]:
        """Act once for every agent, and return `(obs, rewards, terminated, truncated, infos)`, each by agent."""
        ...

    def close(self) -> None:
        """Release what the env holds."""
        ...
