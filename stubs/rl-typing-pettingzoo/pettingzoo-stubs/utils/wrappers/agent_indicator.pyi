# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

import gymnasium.spaces
from pettingzoo._typed import StepResult
from pettingzoo.utils.env import (
    ActionType as ActionType,
    AECEnv as AECEnv,
    AgentID as AgentID,
    ObsType as ObsType,
    ParallelEnv as ParallelEnv,
)
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper
from pettingzoo.utils.wrappers.base_parallel import BaseParallelWrapper as BaseParallelWrapper

def _indicator_map(agents: list[AgentID], type_only: bool) -> dict[AgentID, int]: ...
def _validate_observation_spaces(spaces: list[gymnasium.spaces.Space[Any]]) -> None: ...
def _indicator_value(space: gymnasium.spaces.Box) -> Any: ...
def _change_observation_space(
    space: gymnasium.spaces.Space[Any], num_indicators: int
) -> gymnasium.spaces.Space[Any]: ...
def _change_observation(
    observation: Any, space: gymnasium.spaces.Space[Any], indicator: int, num_indicators: int
) -> Any: ...

class AgentIndicatorV1(BaseWrapper[AgentID, Any, ActionType]):
    _indicators: Any
    _num_indicators: Any
    _observation_space: Any

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], type_only: bool = False) -> None: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def observe(self, agent: AgentID) -> Any: ...

class AgentIndicatorParallelV1(BaseParallelWrapper[AgentID, Any, ActionType]):
    _indicators: Any
    _num_indicators: Any
    _observation_space: Any

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType], type_only: bool = False) -> None: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def _transform(self, observations: dict[AgentID, ObsType]) -> dict[AgentID, Any]: ...
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, Any], dict[AgentID, dict[str, Any]]]: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, Any]: ...
