# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

import gymnasium.spaces
import numpy as np
from gymnasium.spaces import Box
from pettingzoo.utils.env import (
    ActionType as ActionType,
    AECEnv as AECEnv,
    AgentID as AgentID,
    ObsType as ObsType,
    ParallelEnv as ParallelEnv,
)
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper
from pettingzoo.utils.wrappers.base_parallel import BaseParallelWrapper as BaseParallelWrapper

def _check_shape(shape: tuple[int, ...]) -> None: ...
def _reshaped_space(space: gymnasium.spaces.Space[Any], shape: tuple[int, ...], agent: AgentID) -> Box: ...

class ReshapeObservationV1(BaseWrapper[AgentID, Any, ActionType]):
    shape: Any
    _obs_spaces: dict[AgentID, Box]

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], shape: tuple[int, ...]) -> None: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def observe(self, agent: AgentID) -> np.ndarray | None: ...
    def __str__(self) -> str: ...

class ReshapeObservationParallelV1(BaseParallelWrapper[AgentID, Any, ActionType]):
    shape: Any
    _obs_spaces: dict[AgentID, Box]

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType], shape: tuple[int, ...]) -> None: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def _reshape(self, observations: dict[AgentID, Any]) -> dict[AgentID, np.ndarray]: ...
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, np.ndarray], dict[AgentID, dict[str, Any]]]: ...
    def step(
        self, actions: dict[AgentID, ActionType]
    ) -> tuple[
        dict[AgentID, np.ndarray],
        dict[AgentID, float],
        dict[AgentID, bool],
        dict[AgentID, bool],
        dict[AgentID, dict[str, Any]],
    ]: ...
    def __str__(self) -> str: ...
