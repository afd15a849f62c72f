# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

import gymnasium.spaces
import numpy as np
from gymnasium.spaces import Box
from pettingzoo._typed import Flags, StepResult
from pettingzoo.utils.env import ActionType as ActionType, AgentID as AgentID, ParallelEnv as ParallelEnv
from pettingzoo.utils.wrappers.base_parallel import BaseParallelWrapper as BaseParallelWrapper

from rl_typing import Terminated, Truncated

def _box_observation_space(space: gymnasium.spaces.Space[Any], agent: AgentID) -> Box: ...

class BlackDeathParallelV4(BaseParallelWrapper[AgentID, Any, ActionType]):
    _episode_agents: list[AgentID]
    _zero_observations: dict[AgentID, np.ndarray]
    _stored_terminations: Flags[AgentID, Terminated] | Any
    _stored_truncations: Flags[AgentID, Truncated] | Any

    def __init__(self, env: ParallelEnv[AgentID, Any, ActionType]) -> None: ...
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, Any], dict[AgentID, dict[str, Any]]]: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, Any]: ...
    def __str__(self) -> str: ...
