# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

import numpy as np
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

def _sticky_np_random(seed: int | None) -> np.random.Generator: ...

class StickyActionV1(BaseWrapper[AgentID, ObsType, ActionType]):
    repeat_action_probability: Any
    _prev_actions: dict[AgentID, ActionType]
    _np_random: Any

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], repeat_action_probability: float) -> None: ...
    def _sticky_action(self, agent: AgentID, action: ActionType) -> ActionType: ...
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None: ...

    step: TakeTurn[ActionType] | Any

    def __str__(self) -> str: ...

class StickyActionParallelV1(BaseParallelWrapper[AgentID, ObsType, ActionType]):
    repeat_action_probability: Any
    _prev_actions: dict[AgentID, ActionType]
    _np_random: Any

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType], repeat_action_probability: float) -> None: ...
    def _sticky_action(self, agent: AgentID, action: ActionType) -> ActionType: ...
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, ObsType], dict[AgentID, dict[str, Any]]]: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, ObsType]: ...
    def __str__(self) -> str: ...
