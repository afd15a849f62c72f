# mypy: disable-error-code="assignment, misc, no-redef, override"

from collections import deque
from collections.abc import Sequence
from typing import Any, Protocol

from gymnasium._bases import Act_contra, ActSpace, KeepingVector, Obs_co, ObsSpace, VectorEnvOf
from gymnasium.core import ActType as ActType, ObsType as ObsType
from gymnasium.logger import warn as warn
from gymnasium.vector.vector_env import (
    AutoresetMode as AutoresetMode,
    VectorEnv as VectorEnv,
    VectorWrapper as VectorWrapper,
)
from numpy.typing import NDArray

from rl_typing import Terminations, Truncations
from rl_typing.gym._infos import VectorWrapperInfos
from rl_typing.gym._typed import Seeds, VectorResetResult

class _Reset(Protocol[Obs_co]):
    def __call__(
        self, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> VectorResetResult[Obs_co]: ...

class RecordEpisodeStatistics(KeepingVector[Obs_co, Act_contra, ObsSpace, ActSpace]):
    episode_start_times: NDArray[Any]
    episode_returns: NDArray[Any]
    episode_lengths: NDArray[Any]
    prev_dones: NDArray[Any]
    time_queue: deque[float]
    return_queue: deque[float]
    length_queue: deque[int]
    episode_count: int
    _stats_key: str
    _autoreset_mode: AutoresetMode
    def __init__(
        self,
        env: VectorEnvOf[Obs_co, Act_contra, ObsSpace, ActSpace],
        buffer_length: int = 100,
        stats_key: str = "episode",
    ) -> None: ...
    # Twice, as in `TypedVectorEnv`. This one also takes its arguments by position.
    def reset(
        self, seed: int | Seeds | None = None, options: dict[str, Any] | None = None
    ) -> VectorResetResult[Obs_co]: ...
    reset: _Reset[Obs_co] | Any
    def step(
        self, actions: Act_contra
    ) -> tuple[Obs_co | Any, NDArray[Any] | Any, Terminations | Any, Truncations | Any, VectorWrapperInfos | Any]: ...
