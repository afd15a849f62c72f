# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from gymnasium.spaces import Space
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
from pettingzoo.utils.wrappers.pad_observations import (
    _check_paddable as _check_paddable,
    _padded_space as _padded_space,
)

def _unpad_action(space: Space[Any], action: Any) -> Any: ...

class PadActionSpaceV1(BaseWrapper[AgentID, ObsType, Any]):
    _action_space: Any

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType]) -> None: ...
    def action_space(self, agent: AgentID) -> Any: ...
    def step(self, action: Any) -> None: ...
    def __str__(self) -> str: ...

class PadActionSpaceParallelV1(BaseParallelWrapper[AgentID, ObsType, Any]):
    _action_space: Any

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType]) -> None: ...
    def action_space(self, agent: AgentID) -> Any: ...
    def step(self, actions: dict[AgentID, Any]) -> StepResult[AgentID, ObsType]: ...
    def __str__(self) -> str: ...
