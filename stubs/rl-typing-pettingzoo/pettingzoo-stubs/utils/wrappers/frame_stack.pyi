# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from collections import deque
from typing import Any, Generic

import gymnasium.spaces
import numpy as np
from pettingzoo._typed import StepResult, TakeTurn
from pettingzoo.utils.env import (
    ActionType as ActionType,
    AECEnv as AECEnv,
    AgentID as AgentID,
    ParallelEnv as ParallelEnv,
)
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper
from pettingzoo.utils.wrappers.base_parallel import BaseParallelWrapper as BaseParallelWrapper

_INITIAL_MODES: Any
_INT64_MAX: Any

def _check_stack_size(stack_size: int) -> int: ...
def _check_stack_dim(stack_dim: int) -> int: ...
def _check_initial(initial: str) -> str: ...
def _stack_frames(frames: list[np.ndarray], stack_dim: int) -> np.ndarray: ...

class _FrameStacker(Generic[AgentID]):
    name: Any
    base_space: Any
    stack_size: Any
    stack_dim: Any
    initial: Any
    _spaces: dict[AgentID, tuple[Any, gymnasium.spaces.Space[Any]]]

    def __init__(self, name: str, base_space: Any, stack_size: int, stack_dim: int, initial: str) -> None: ...
    def observation_space(self, agent: AgentID) -> Any: ...
    def _stacked_space(self, agent: AgentID, space: gymnasium.spaces.Space[Any]) -> gymnasium.spaces.Space[Any]: ...
    def frame(self, agent: AgentID, obs: Any) -> Any: ...
    def new_history(self, agent: AgentID, frame: Any) -> deque[Any]: ...
    def build(self, agent: AgentID, history: deque[Any]) -> Any: ...

def _check_possible_agents(stacker: _FrameStacker[Any], env: Any) -> None: ...

class FrameStackV3:
    env: Any
    stack_size: int
    stack_dim: int
    initial: str

    def __new__(
        cls,
        env: AECEnv[Any, Any, Any] | ParallelEnv[Any, Any, Any] | None = None,
        stack_size: int = 4,
        stack_dim: int = -1,
        initial: str = "first_obs",
    ) -> FrameStackV3: ...
    _stacker: _FrameStacker[Any]
    _history: dict[Any, deque[Any]]

    def __init__(
        self,
        env: AECEnv[Any, Any, Any] | ParallelEnv[Any, Any, Any],
        stack_size: int = 4,
        stack_dim: int = -1,
        initial: str = "first_obs",
    ) -> None: ...
    def observation_space(self, agent: Any) -> Any: ...
    def __str__(self) -> str: ...

class _FrameStackAEC(FrameStackV3, BaseWrapper[AgentID, Any, ActionType]):
    def _record(self, agent: AgentID) -> None: ...
    _history: Any

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None: ...

    step: TakeTurn[ActionType] | Any

    def observe(self, agent: AgentID) -> Any: ...

class _FrameStackParallel(FrameStackV3, BaseParallelWrapper[AgentID, Any, ActionType]):
    _history: Any

    def _stack_observations(self, observations: dict[AgentID, Any]) -> dict[AgentID, Any]: ...
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[AgentID, Any], dict[AgentID, dict[str, Any]]]: ...
    def step(self, actions: dict[AgentID, ActionType]) -> StepResult[AgentID, Any]: ...
