# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

import gymnasium.spaces
import numpy as np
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

def _nan_random_np_random(seed: int | None) -> np.random.Generator: ...
def _action_mask(observation: Any, info: Any) -> Any: ...
def _random_action(
    space: gymnasium.spaces.Space[Any], mask: Any, agent: Any, np_random: np.random.Generator
) -> Any: ...
def _replace_nan(
    action: Any, space: gymnasium.spaces.Space[Any], mask: Any, agent: Any, np_random: np.random.Generator
) -> Any: ...
def _has_nan(action: Any) -> bool: ...

class NanRandomV1(BaseWrapper[AgentID, ObsType, Any]):
    _np_random: Any

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType]) -> None: ...
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None: ...
    def step(self, action: Any) -> None: ...
    def __str__(self) -> str: ...

class NanRandomParallelV1(BaseParallelWrapper[AgentID, ObsType, Any]):
    _np_random: Any
    _observations: dict[AgentID, ObsType]
    _infos: dict[AgentID, dict[str, Any]]

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType]) -> None: ...
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, ObsType], dict[AgentID, dict[str, Any]]]: ...
    def step(self, actions: dict[AgentID, Any]) -> StepResult[AgentID, ObsType]: ...
    def __str__(self) -> str: ...
