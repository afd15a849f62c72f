# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo._typed import TakeTurn
from pettingzoo.utils.env import ActionType as ActionType, AECEnv as AECEnv, AgentID as AgentID, ObsType as ObsType
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper

class MultiEpisodeEnv(BaseWrapper[AgentID, ObsType, ActionType]):
    _num_episodes: Any

    def __init__(self, env: AECEnv[AgentID, ObsType, ActionType], num_episodes: int) -> None: ...
    _episodes_elapsed: int
    _seed: Any
    _options: Any

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None: ...

    step: TakeTurn[ActionType] | Any

    def __str__(self) -> str: ...
