# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from collections import deque
from typing import Any, Final

from gymnasium.spaces import Space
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

def _validate_delay(delay: int) -> int: ...
def _create_initial_observation(space: Space[ObsType]) -> ObsType: ...

class DelayObservationV1(BaseWrapper[AgentID, ObsType, ActionType]):
    delay: Final[int]
    _observation_queues: dict[AgentID, deque[ObsType]]
    _delayed_observations: dict[AgentID, ObsType | None]

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], delay: int) -> None: ...
    def _delay_observation(self, agent: AgentID, observation: ObsType) -> ObsType: ...
    def _update_selected_agent_observation(self) -> None: ...
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None: ...

    step: TakeTurn[ActionType] | Any

    def observe(self, agent: AgentID) -> ObsType | Any: ...

class DelayObservationParallelV1(BaseParallelWrapper[AgentID, ObsType, ActionType]):
    delay: Final[int]
    _observation_queues: dict[AgentID, deque[ObsType]]

    def __init__(self, env: ParallelEnv[AgentID, ObsType, ActionType], delay: int) -> None: ...
    def _delay_observation(self, agent: AgentID, observation: ObsType) -> ObsType: ...
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, ObsType], dict[AgentID, dict[str, Any]]]: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, ObsType]: ...
