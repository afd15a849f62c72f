# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from collections import deque
from typing import Any

import gymnasium.spaces
from pettingzoo._typed import StepResult, TakeTurn
from pettingzoo.utils.env import (
    ActionType as ActionType,
    AECEnv as AECEnv,
    AgentID as AgentID,
    ObsType as ObsType,
    ParallelEnv as ParallelEnv,
)
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper
from pettingzoo.utils.wrappers.base_parallel import BaseParallelWrapper as BaseParallelWrapper

_ARRAY_SPACES: Any

def _check_memory(memory: int) -> int: ...
def _check_obs_space(name: str, agent: AgentID, space: gymnasium.spaces.Space[Any]) -> None: ...
def _check_possible_agents(wrapper: Any) -> None: ...
def _reduce(history: deque[Any]) -> Any: ...

class MaxObservationV1(BaseWrapper[AgentID, ObsType, ActionType]):
    memory: Any
    _history: dict[AgentID, deque[Any]]

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], memory: int) -> None: ...
    def _record(self, agent: AgentID) -> None: ...
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None: ...

    step: TakeTurn[ActionType] | Any

    def observe(self, agent: AgentID) -> ObsType | Any: ...
    def __str__(self) -> str: ...

class MaxObservationParallelV1(BaseParallelWrapper[AgentID, ObsType, ActionType]):
    memory: Any
    _history: dict[AgentID, deque[Any]]

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType], memory: int) -> None: ...
    def _max_observations(self, observations: dict[AgentID, ObsType]) -> dict[AgentID, ObsType]: ...
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, ObsType], dict[AgentID, dict[str, Any]]]: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, ObsType]: ...
    def __str__(self) -> str: ...
