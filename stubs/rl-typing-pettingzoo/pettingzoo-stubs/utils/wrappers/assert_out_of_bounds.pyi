# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo._typed import TakeTurn
from pettingzoo.utils.env import ActionType as ActionType, AECEnv as AECEnv, AgentID as AgentID, ObsType as ObsType
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper

class AssertOutOfBoundsWrapper(BaseWrapper[AgentID, ObsType, ActionType]):
    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType]) -> None: ...

    step: TakeTurn[ActionType] | Any

    def __str__(self) -> str: ...
