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

def _cast_space(space: gymnasium.spaces.Space[Any], dtype: np.dtype, agent: AgentID, wrapper: str) -> Box: ...

class DtypeObservationV1(BaseWrapper[AgentID, Any, ActionType]):
    dtype: Any
    _obs_spaces: dict[AgentID, Box]

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], dtype: Any) -> None: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def observe(self, agent: AgentID) -> Any: ...
    def __str__(self) -> str: ...

class DtypeObservationParallelV1(BaseParallelWrapper[AgentID, Any, ActionType]):
    dtype: Any
    _obs_spaces: dict[AgentID, Box]

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType], dtype: Any) -> None: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def _cast(self, observations: dict[AgentID, Any]) -> dict[AgentID, Any]: ...
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, Any], dict[AgentID, dict[str, Any]]]: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, Any]: ...
    def __str__(self) -> str: ...
