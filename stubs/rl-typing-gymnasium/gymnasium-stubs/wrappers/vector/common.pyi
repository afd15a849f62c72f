from collections import deque
from collections.abc import Sequence
from typing import Any

from gymnasium._bases import Act_contra, ActSpace, KeepingVector, Obs_co, ObsSpace, VectorEnvOf
from numpy.typing import NDArray

from rl_typing.gym import Infos

class RecordEpisodeStatistics(KeepingVector[Obs_co, Act_contra, ObsSpace, ActSpace]):
    episode_start_times: NDArray[Any]
    episode_returns: NDArray[Any]
    episode_lengths: NDArray[Any]
    prev_dones: NDArray[Any]
    time_queue: deque[float]
    return_queue: deque[float]
    length_queue: deque[int]
    episode_count: int
    def __init__(
        self,
        env: VectorEnvOf[Obs_co, Act_contra, ObsSpace, ActSpace],
        buffer_length: int = 100,
        stats_key: str = "episode",
    ) -> None: ...
    def reset(
        self, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Obs_co, Infos] | Any: ...
