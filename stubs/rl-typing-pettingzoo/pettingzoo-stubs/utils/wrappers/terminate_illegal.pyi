# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo._typed import TakeTurn
from pettingzoo.utils.env import ActionType as ActionType, AECEnv as AECEnv, AgentID as AgentID, ObsType as ObsType
from pettingzoo.utils.env_logger import EnvLogger as EnvLogger
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper

class TerminateIllegalWrapper(BaseWrapper[AgentID, ObsType, ActionType]):
    _illegal_value: Any
    _prev_obs: Any
    _prev_info: Any
    _terminated: bool

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], illegal_reward: float) -> None: ...
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None: ...
    def observe(self, agent: AgentID) -> ObsType | Any: ...

    step: TakeTurn[ActionType] | Any

    def __str__(self) -> str: ...
