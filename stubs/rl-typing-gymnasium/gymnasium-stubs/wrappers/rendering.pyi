from collections.abc import Callable
from typing import Any

from gymnasium import error as error, logger as logger
from gymnasium._bases import Act_contra, ActSpace, EnvOf, Keeping, Obs_co, ObsSpace
from gymnasium.core import ActType as ActType, ObsType as ObsType, RenderFrame as RenderFrame
from gymnasium.error import DependencyNotInstalled as DependencyNotInstalled, InvalidProbability as InvalidProbability
from gymnasium.utils import RecordConstructorArgs
from numpy.typing import NDArray

class RenderCollection(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    frame_list: list[RenderFrame]
    pop_frames: bool
    reset_clean: bool
    def __init__(
        self, env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace], pop_frames: bool = True, reset_clean: bool = True
    ) -> None: ...
    def render(self) -> list[RenderFrame]: ...

class RecordVideo(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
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
    _video_name: str | None
    def __init__(
        self,
        env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace],
        video_folder: str,
        episode_trigger: Callable[[int], bool] | None = None,
        step_trigger: Callable[[int], bool] | None = None,
        video_length: int = 0,
        name_prefix: str = "rl-video",
        fps: int | None = None,
        disable_logger: bool = True,
        gc_trigger: Callable[[int], bool] | None = ...,
    ) -> None: ...
    def render(self) -> RenderFrame | list[RenderFrame]: ...
    def start_recording(self, video_name: str) -> None: ...
    def stop_recording(self) -> None: ...
    def _capture_frame(self) -> None: ...
    def __del__(self) -> None: ...

class HumanRendering(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    ACCEPTED_RENDER_MODES: list[str]
    screen_size: tuple[int, int] | None
    window: Any
    clock: Any
    def __init__(self, env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace]) -> None: ...
    def _render_frame(self) -> None: ...

class AddWhiteNoise(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    probability_of_noise_per_pixel: float
    is_noise_grayscale: bool
    def __init__(
        self,
        env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace],
        probability_of_noise_per_pixel: float,
        is_noise_grayscale: bool = False,
    ) -> None: ...
    def render(self) -> NDArray[Any]: ...

class ObstructView(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    obstruction_centers_ratio: float
    obstruction_width: int
    is_noise_grayscale: bool
    def __init__(
        self,
        env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace],
        obstructed_pixels_ratio: float,
        obstruction_width: int,
        is_noise_grayscale: bool = False,
    ) -> None: ...
    def render(self) -> RenderFrame: ...
