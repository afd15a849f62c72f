from collections.abc import Callable
from typing import Any

from gymnasium import error as error, logger as logger
from gymnasium._bases import Act_contra, ActSpace, KeepingVector, Obs_co, ObsSpace, VectorEnvOf
from gymnasium.core import ActType as ActType, ObsType as ObsType, RenderFrame as RenderFrame
from gymnasium.error import DependencyNotInstalled as DependencyNotInstalled
from gymnasium.logger import warn as warn
from gymnasium.utils import RecordConstructorArgs
from gymnasium.vector import VectorEnv as VectorEnv, VectorWrapper as VectorWrapper
from gymnasium.vector.vector_env import ArrayType as ArrayType, AutoresetMode
from numpy.typing import ArrayLike, NDArray

class HumanRendering(KeepingVector[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    ACCEPTED_RENDER_MODES: list[str]
    screen_size: tuple[int, int] | None
    scaled_subenv_size: tuple[int, int] | None
    num_rows: int | None
    num_cols: int | None
    window: Any
    clock: Any
    def __init__(
        self, env: VectorEnvOf[Obs_co, Act_contra, ObsSpace, ActSpace], screen_size: tuple[int, int] | None = None
    ) -> None: ...
    def _render_frame(self) -> None: ...

class RecordVideo(KeepingVector[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    episode_trigger: Callable[[int], bool] | None
    step_trigger: Callable[[int], bool] | None
    gc_trigger: Callable[[int], bool] | None
    disable_logger: bool
    video_folder: str
    frames_per_sec: int
    name_prefix: str
    video_length: float
    recording: bool
    recorded_frames: list[Any]
    render_history: list[Any]
    step_id: int
    episode_id: int
    autoreset_mode: AutoresetMode
    has_autoreset: bool
    record_first_only: bool
    video_aspect_ratio: tuple[int, int]
    frame_cols: int
    frame_rows: int
    _video_name: str | None
    def __init__(
        self,
        env: VectorEnvOf[Obs_co, Act_contra, ObsSpace, ActSpace],
        video_folder: str,
        video_aspect_ratio: tuple[int, int] = (1, 1),
        record_first_only: bool = False,
        episode_trigger: Callable[[int], bool] | None = None,
        step_trigger: Callable[[int], bool] | None = None,
        video_length: int = 0,
        name_prefix: str = "rl-video",
        fps: int | None = None,
        disable_logger: bool = True,
        gc_trigger: Callable[[int], bool] | None = ...,
    ) -> None: ...
    def start_recording(self, video_name: str) -> None: ...
    def stop_recording(self) -> None: ...
    def _get_concat_frame_shape(self, n_frames: int, h: int, w: int) -> None: ...
    def _concat_frames(self, frames: ArrayLike) -> NDArray[Any]: ...
    def _capture_frame(self) -> None: ...
    def __del__(self) -> None: ...
