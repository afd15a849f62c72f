# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo._typed import StepResult
from pettingzoo.utils.env import (
    ActionType as ActionType,
    AgentID as AgentID,
    ObsType as ObsType,
    ParallelEnv as ParallelEnv,
)
from pettingzoo.utils.wrappers.base_parallel import BaseParallelWrapper as BaseParallelWrapper

class MultiEpisodeParallelEnv(BaseParallelWrapper[AgentID, ObsType, ActionType]):
    _num_episodes: Any

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType], num_episodes: int) -> None: ...
    _seed: Any
    _options: Any
    _episodes_elapsed: int

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, ObsType], dict[AgentID, dict[str, Any]]]: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, ObsType]: ...
