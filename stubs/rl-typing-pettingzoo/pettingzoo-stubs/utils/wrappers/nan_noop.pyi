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

def _check_noop(space: gymnasium.spaces.Space[Any], no_op_action: Any, agent: Any) -> None: ...
def _replace_nan(action: Any, no_op_action: Any, agent: Any, env: Any) -> Any: ...

class NanNoopV1(BaseWrapper[AgentID, ObsType, Any]):
    no_op_action: Any

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], no_op_action: ActionType) -> None: ...
    def step(self, action: Any) -> None: ...
    def __str__(self) -> str: ...

class NanNoopParallelV1(BaseParallelWrapper[AgentID, ObsType, Any]):
    no_op_action: Any

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType], no_op_action: ActionType) -> None: ...
    def step(self, actions: dict[AgentID, Any]) -> StepResult[AgentID, ObsType]: ...
    def __str__(self) -> str: ...
