# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

import numpy as np
from pettingzoo._typed import Flags, StepResult, TakeTurn

from rl_typing import Terminated, Truncated

ObsType = TypeVar("ObsType")
ActionType = TypeVar("ActionType")
AgentID = TypeVar("AgentID")
ObsDict = dict[AgentID, ObsType]
ActionDict = dict[AgentID, ActionType]

class AECEnv(Generic[AgentID, ObsType, ActionType]):
    metadata: dict[str, Any]
    possible_agents: list[AgentID]
    agents: list[AgentID]
    observation_spaces: dict[AgentID, Any]
    action_spaces: dict[AgentID, Any]
    terminations: Flags[AgentID, Terminated] | Any
    truncations: Flags[AgentID, Truncated] | Any
    rewards: dict[AgentID, float]
    _cumulative_rewards: dict[AgentID, float]
    infos: dict[AgentID, dict[str, Any]]
    agent_selection: AgentID

    def __init__(self) -> None: ...

    step: TakeTurn[ActionType] | Any

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.metadata: dict[str, Any]
        self.possible_agents: list[AgentID]
        self.agents: list[AgentID]
        self.observation_spaces: dict[AgentID, Any]
        self.action_spaces: dict[AgentID, Any]
        self.terminations: Flags[AgentID, Terminated] | Any
        self.truncations: Flags[AgentID, Truncated] | Any
        self.rewards: dict[AgentID, float]
        self._cumulative_rewards: dict[AgentID, float]
        self.infos: dict[AgentID, dict[str, Any]]
        self.agent_selection: AgentID
        self._skip_agent_selection: Any

    def observe(self, agent: AgentID) -> ObsType | Any: ...
    def render(self) -> np.ndarray | str | list[Any] | None: ...
    def state(self) -> np.ndarray: ...
    def close(self) -> None: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def action_space(self, agent: AgentID) -> Any: ...
    @property
    def num_agents(self) -> int: ...
    @property
    def max_num_agents(self) -> int: ...
    _skip_agent_selection: Any

    def _deads_step_first(self) -> AgentID: ...
    def _clear_rewards(self) -> None: ...
    def _accumulate_rewards(self) -> None: ...
    def agent_iter(self, max_iter: int = ...) -> AECIterable[AgentID, ObsType, ActionType]: ...
    def last(
        self, observe: bool = True
    ) -> tuple[ObsType | Any, Any, Terminated | Any, Truncated | Any, dict[str, Any]]: ...
    def _was_dead_step(self, action: ActionType) -> None: ...
    def __str__(self) -> str: ...
    @property
    def unwrapped(self) -> AECEnv[AgentID, ObsType, ActionType]: ...

class AECIterable(Iterable[AgentID], Generic[AgentID, ObsType, ActionType]):
    env: Any
    max_iter: Any

    def __init__(self, env: Any, max_iter: Any) -> None: ...
    def __iter__(self) -> AECIterator[AgentID, ObsType, ActionType]: ...

class AECIterator(Iterator[AgentID], Generic[AgentID, ObsType, ActionType]):
    env: AECEnv[AgentID, ObsType, ActionType]
    iters_til_term: Any

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], max_iter: int) -> None: ...
    def __next__(self) -> AgentID: ...
    def __iter__(self) -> AECIterator[AgentID, ObsType, ActionType]: ...

class ParallelEnv(Generic[AgentID, ObsType, ActionType]):
    metadata: dict[str, Any]
    agents: list[AgentID]
    possible_agents: list[AgentID]
    observation_spaces: dict[AgentID, Any]
    action_spaces: dict[AgentID, Any]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, ObsType], dict[AgentID, dict[str, Any]]]:
        self.metadata: dict[str, Any]
        self.agents: list[AgentID]
        self.possible_agents: list[AgentID]
        self.observation_spaces: dict[AgentID, Any]
        self.action_spaces: dict[AgentID, Any]

    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, ObsType]: ...
    def render(self) -> np.ndarray | str | list[Any] | None: ...
    def close(self) -> None: ...
    def state(self) -> np.ndarray: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def action_space(self, agent: AgentID) -> Any: ...
    @property
    def num_agents(self) -> int: ...
    @property
    def max_num_agents(self) -> int: ...
    def __str__(self) -> str: ...
    @property
    def unwrapped(self) -> ParallelEnv[AgentID, ObsType, ActionType]: ...
