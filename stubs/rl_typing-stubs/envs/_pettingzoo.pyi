# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""PettingZoo's APIs for several agents."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from .._support.typevars import Act, Act_contra, Agent, Obs, Obs_co

__all__ = ["AECEnvLike", "FullAECEnvLike", "FullParallelEnvLike", "ParallelEnvLike"]

@runtime_checkable
class ParallelEnvLike(Protocol[Agent, Obs, Act]):
    """An env where all agents act at once, with PettingZoo's parallel API: `ParallelEnvLike[str, Obs, Act]`.

    The parameters are the types of one agent's id, observation and action. PettingZoo's turn-based envs are
    `AECEnvLike`.
    """

    @property
    def agents(self) -> Sequence[Agent]:
        """The agents that still act. The episode is over when there are none."""

    def reset(self, *, seed: int | None = None) -> tuple[dict[Agent, Obs], dict[Agent, dict[str, Any]]]:
        """Start an episode, and return `(obs, infos)`, each by agent."""

    def step(
        self, actions: dict[Agent, Act], /
    ) -> tuple[dict[Agent, Obs], dict[Agent, float], dict[Agent, bool], dict[Agent, bool], dict[Agent, dict[str, Any]]]:
        """Act once for every agent, and return `(obs, rewards, terminated, truncated, infos)`, each by agent."""

    def close(self) -> None:
        """Release what the env holds."""

@runtime_checkable
class AECEnvLike(Protocol[Agent, Obs_co, Act_contra]):
    """An env where agents take turns, with PettingZoo's AEC API: `AECEnvLike[str, Obs, Act]`.

    The parameters are one agent's id, observation and action. `step` returns nothing, so read `last()`. It takes `None`
    for an agent that has finished, so declare your own env as `AECEnv[str, Obs, Act | None]`.
    """

    @property
    def agents(self) -> Sequence[Agent]:
        """The agents that are still in the episode."""

    @property
    def agent_selection(self) -> Agent:
        """The agent whose turn it is."""

    def reset(self, *, seed: int | None = None) -> None:
        """Start an episode."""

    def agent_iter(self, max_iter: int = ...) -> Iterable[Agent]:
        """Yield the agent whose turn it is, until the episode is over."""

    def last(self) -> tuple[Obs_co | None, float, bool, bool, dict[str, Any]]:
        """Return `(obs, reward, terminated, truncated, info)` for the agent whose turn it is."""

    def observe(self, agent: Agent, /) -> Obs_co | None:
        """Return what an agent sees now."""

    def step(self, action: Act_contra | None, /) -> None:
        """Act for the agent whose turn it is. For one that is terminated or truncated, the action must be `None`."""

    def close(self) -> None:
        """Release what the env holds."""

class HasSpaces(Protocol[Agent]):
    @property
    def possible_agents(self) -> Sequence[Agent]:
        """Every agent that may ever act. Unlike `agents`, it is there before `reset` and never shrinks."""

    def observation_space(self, agent: Agent, /) -> Any:
        """Return one agent's observation space."""

    def action_space(self, agent: Agent, /) -> Any:
        """Return one agent's action space."""

@runtime_checkable
class FullParallelEnvLike(ParallelEnvLike[Agent, Obs, Act], HasSpaces[Agent], Protocol[Agent, Obs, Act]):
    """A `ParallelEnvLike` that also has `possible_agents`, `observation_space(agent)` and `action_space(agent)`.

    It is for library code that builds a policy for each agent: `FullParallelEnvLike[str, Obs, Act]`.
    """

@runtime_checkable
class FullAECEnvLike(AECEnvLike[Agent, Obs_co, Act_contra], HasSpaces[Agent], Protocol[Agent, Obs_co, Act_contra]):
    """An `AECEnvLike` that also has `possible_agents`, each agent's spaces, and the dicts of the last step.

    Those are `rewards`, `terminations`, `truncations` and `infos`, which exist only after `reset`.
    """

    @property
    def rewards(self) -> Mapping[Agent, float]:
        """What each agent earned by the last step alone. `last()` gives the sum since the agent's own last turn."""

    @property
    def terminations(self) -> Mapping[Agent, bool]:
        """Which agents have reached a terminal state."""

    @property
    def truncations(self) -> Mapping[Agent, bool]:
        """Which agents were cut short."""

    @property
    def infos(self) -> Mapping[Agent, dict[str, Any]]:
        """Each agent's info."""
