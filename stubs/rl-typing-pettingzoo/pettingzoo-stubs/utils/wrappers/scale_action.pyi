# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

import gymnasium.spaces
import numpy as np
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

def _scaled_space(space: gymnasium.spaces.Space[Any], scale: float, wrapper_name: str) -> Box: ...
def _unscaled_action(action: np.ndarray, space: Box, scaled_space: Box, scale: float) -> np.ndarray: ...

class ScaleActionV1(BaseWrapper[AgentID, ObsType, Any]):
    scale: Any
    _action_spaces: dict[AgentID, Any]

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], scale: float) -> None: ...
    def action_space(self, agent: AgentID) -> Any: ...
    def step(self, action: np.ndarray | None) -> None: ...
    def __str__(self) -> str: ...

class ScaleActionParallelV1(BaseParallelWrapper[AgentID, ObsType, Any]):
    scale: Any
    _action_spaces: dict[AgentID, Any]

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType], scale: float) -> None: ...
    def action_space(self, agent: AgentID) -> Any: ...
    def step(self, actions: dict[AgentID, Any]) -> StepResult[AgentID, ObsType]: ...
    def __str__(self) -> str: ...
