# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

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

def _is_positive_int(value: Any) -> bool: ...

class FrameSkipV1(BaseWrapper[AgentID, ObsType, ActionType]):
    num_frames: Any
    _actions: dict[AgentID, ActionType]
    _turns_left: dict[AgentID, int]

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], num_frames: int) -> None: ...
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None: ...
    def _is_dead(self, agent: AgentID) -> bool: ...
    def _inner_step(self, agent: AgentID) -> None: ...

    step: TakeTurn[ActionType] | Any

class FrameSkipParallelV1(BaseParallelWrapper[AgentID, ObsType, ActionType]):
    num_frames: Any
    default_action: Any
    _low: Any
    _high: Any

    def __init__(
        self,
        env: ParallelEnv[AgentID, ObsType, ActionType],
        num_frames: int | tuple[int, int],
        default_action: ActionType | None = None,
    ) -> None: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, ObsType]: ...
