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

def _clip_reward(reward: float, min_reward: float, max_reward: float) -> float: ...

class ClipRewardV1(BaseWrapper[AgentID, ObsType, ActionType]):
    min_reward: Any
    max_reward: Any

    def __init__(
        self, env: AECEnv[AgentID, ObsType, ActionType], min_reward: float = -1, max_reward: float = 1
    ) -> None: ...
    def _clip_and_accumulate(self, agent: AgentID | None = None) -> None: ...

    step: TakeTurn[ActionType] | Any

    def __str__(self) -> str: ...

class ClipRewardParallelV1(BaseParallelWrapper[AgentID, ObsType, ActionType]):
    min_reward: Any
    max_reward: Any

    def __init__(
        self, env: ParallelEnv[AgentID, ObsType, ActionType], min_reward: float = -1, max_reward: float = 1
    ) -> None: ...
    def _clip(self, rewards: dict[AgentID, float]) -> dict[AgentID, float]: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, ObsType]: ...
    def __str__(self) -> str: ...
