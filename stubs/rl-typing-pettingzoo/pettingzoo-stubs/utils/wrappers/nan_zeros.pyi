# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

import gymnasium.spaces
from gymnasium.spaces import Box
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

def _check_space(space: gymnasium.spaces.Space[Any], wrapper_name: str) -> Box: ...
def _replace_nan(action: Any, space: Box, env: Any) -> Any: ...

class NanZerosV1(BaseWrapper[AgentID, ObsType, Any]):
    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType]) -> None: ...
    def step(self, action: Any) -> None: ...
    def __str__(self) -> str: ...

class NanZerosParallelV1(BaseParallelWrapper[AgentID, ObsType, Any]):
    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType]) -> None: ...
    def step(self, actions: dict[AgentID, Any]) -> StepResult[AgentID, ObsType]: ...
    def __str__(self) -> str: ...
