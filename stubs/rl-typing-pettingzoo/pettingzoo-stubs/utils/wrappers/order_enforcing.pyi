# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

import numpy as np
from pettingzoo._typed import TakeTurn
from pettingzoo.utils.env import (
    ActionType as ActionType,
    AECEnv as AECEnv,
    AECIterable as AECIterable,
    AECIterator as AECIterator,
    AgentID as AgentID,
    ObsType as ObsType,
)
from pettingzoo.utils.env_logger import EnvLogger as EnvLogger
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper

class OrderEnforcingWrapper(BaseWrapper[AgentID, ObsType, ActionType]):
    _has_reset: bool
    _has_updated: bool

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType]) -> None: ...
    def __getattr__(self, name: str) -> Any: ...
    def render(self) -> np.ndarray | str | list[Any] | None: ...

    step: TakeTurn[ActionType] | Any

    def observe(self, agent: AgentID) -> ObsType | Any: ...
    def state(self) -> np.ndarray: ...
    def agent_iter(self, max_iter: int = ...) -> AECOrderEnforcingIterable[AgentID, ObsType, ActionType]: ...
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None: ...
    def __str__(self) -> str: ...

class AECOrderEnforcingIterable(AECIterable[AgentID, ObsType, ActionType]):
    def __iter__(self) -> AECOrderEnforcingIterator[AgentID, ObsType, ActionType]: ...

class AECOrderEnforcingIterator(AECIterator[AgentID, ObsType, ActionType]):
    def __init__(self, env: OrderEnforcingWrapper[AgentID, ObsType, ActionType], max_iter: int) -> None: ...
    def __next__(self) -> AgentID: ...
