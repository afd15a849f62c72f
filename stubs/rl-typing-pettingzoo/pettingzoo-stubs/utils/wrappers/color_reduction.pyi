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

COLOR_REDUCTION_MODES: Any
GRAYSCALE_WEIGHTS: Any
_CHANNELS: Any

def _check_mode(mode: str) -> None: ...
def _reduce(obs: np.ndarray, mode: str) -> np.ndarray: ...
def _reduced_space(space: gymnasium.spaces.Space[Any], mode: str, agent: Any) -> gymnasium.spaces.Box: ...

class ColorReductionObservationV1(BaseWrapper[AgentID, Any, ActionType]):
    mode: Any
    _obs_spaces: dict[AgentID, gymnasium.spaces.Box]

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], mode: str = "full") -> None: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def observe(self, agent: AgentID) -> Any: ...
    def __str__(self) -> str: ...

class ColorReductionObservationParallelV1(BaseParallelWrapper[AgentID, Any, ActionType]):
    mode: Any
    _obs_spaces: dict[AgentID, gymnasium.spaces.Box]

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType], mode: str = "full") -> None: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def _reduce_all(self, observations: dict[AgentID, Any]) -> dict[AgentID, Any]: ...
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, Any], dict[AgentID, dict[str, Any]]]: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, Any]: ...
    def __str__(self) -> str: ...
