from collections import deque
from typing import Any

from gymnasium import logger as logger
from gymnasium._bases import Act_contra, ActSpace, EnvOf, Keeping, Obs_co, ObsSpace
from gymnasium.core import (
    ActType as ActType,
    ObsType as ObsType,
    RenderFrame as RenderFrame,
    WrapperObsType as WrapperObsType,
)
from gymnasium.error import ResetNeeded as ResetNeeded
from gymnasium.utils import RecordConstructorArgs
from gymnasium.utils.passive_env_checker import (
    check_action_space as check_action_space,
    check_observation_space as check_observation_space,
    env_data_reuse_passive_checker as env_data_reuse_passive_checker,
    env_render_passive_checker as env_render_passive_checker,
    env_reset_passive_checker as env_reset_passive_checker,
    env_step_passive_checker as env_step_passive_checker,
)

class TimeLimit(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    _max_episode_steps: int
    _elapsed_steps: int | Any  # `None` before the first reset.
    def __init__(self, env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace], max_episode_steps: int) -> None: ...

class Autoreset(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    autoreset: bool
    def __init__(self, env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace]) -> None: ...

class PassiveEnvChecker(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    checked_reset: bool
    checked_step: bool
    checked_render: bool
    checked_data_reuse: bool
    close_called: bool
    _previous_data: tuple[Any, dict[str, Any]] | None
    def __init__(self, env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace]) -> None: ...

class OrderEnforcing(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    _has_reset: bool
    _disable_render_order_enforcing: bool
    def __init__(
        self, env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace], disable_render_order_enforcing: bool = False
    ) -> None: ...
    @property
    def has_reset(self) -> bool: ...

class RecordEpisodeStatistics(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    episode_start_time: float
    episode_returns: float
    episode_lengths: int
    time_queue: deque[float]
    return_queue: deque[float]
    length_queue: deque[int]
    episode_count: int
    _stats_key: str
    def __init__(
        self, env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace], buffer_length: int = 100, stats_key: str = "episode"
    ) -> None: ...
