# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from pettingzoo._typed import TakeTurn
from pettingzoo.utils.env import ActionType as ActionType, AECEnv as AECEnv, AgentID as AgentID, ObsType as ObsType
from pettingzoo.utils.wrappers.base import BaseWrapper as BaseWrapper

RenderFrame: TypeAlias

class RecordVideo(BaseWrapper[AgentID, ObsType, ActionType]):
    episode_trigger: Any
    step_trigger: Any
    disable_logger: Any
    gc_trigger: Any
    video_folder: Any
    frames_per_sec: int
    name_prefix: str
    _video_name: str | None
    video_length: int | float
    recording: bool
    recorded_frames: list[RenderFrame]
    render_history: list[RenderFrame]
    step_id: int
    episode_id: int

    def __init__(
        self,
        env: AECEnv[AgentID, ObsType, ActionType],
        video_folder: str,
        episode_trigger: Callable[[int], bool] | None = None,
        step_trigger: Callable[[int], bool] | None = None,
        video_length: int = 0,
        name_prefix: str = "rl-video",
        fps: int | None = None,
        disable_logger: bool = True,
        gc_trigger: Callable[[int], bool] | None = ...,
    ) -> None: ...
    def _capture_frame(self) -> None: ...
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None: ...

    step: TakeTurn[ActionType] | Any

    def render(self) -> np.ndarray | str | list[Any] | None: ...
    def close(self) -> None: ...
    def start_recording(self, video_name: str) -> None: ...
    def stop_recording(self) -> None: ...
    def __del__(self) -> None: ...
