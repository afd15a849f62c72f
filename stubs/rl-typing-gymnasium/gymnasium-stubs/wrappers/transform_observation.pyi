# Gymnasium's own types, unchanged. With NumPy 2.6, mypy stalls in the body of `GrayscaleObservation.__init__`, and this
# file keeps it from reading that.

from collections.abc import Callable, Sequence
from typing import Any, Final

import gymnasium as gym
import numpy as np
from gymnasium import spaces as spaces
from gymnasium.core import ActType as ActType, ObsType as ObsType, WrapperObsType as WrapperObsType
from gymnasium.error import DependencyNotInstalled as DependencyNotInstalled
from gymnasium.wrappers.utils import rescale_box as rescale_box
from numpy.typing import NDArray

__all__ = [
    "AddRenderObservation",
    "DiscretizeObservation",
    "DtypeObservation",
    "FilterObservation",
    "FlattenObservation",
    "GrayscaleObservation",
    "RescaleObservation",
    "ReshapeObservation",
    "ResizeObservation",
    "TransformObservation",
]

class TransformObservation(gym.ObservationWrapper[WrapperObsType, ActType, ObsType], gym.utils.RecordConstructorArgs):
    func: Callable[[ObsType], Any]
    def __init__(
        self,
        env: gym.Env[ObsType, ActType],
        func: Callable[[ObsType], Any],
        observation_space: gym.Space[WrapperObsType] | None,
    ) -> None: ...
    def observation(self, observation: ObsType) -> Any: ...

class FilterObservation(TransformObservation[WrapperObsType, ActType, ObsType], gym.utils.RecordConstructorArgs):
    filter_keys: Final[Sequence[str | int]]
    def __init__(self, env: gym.Env[ObsType, ActType], filter_keys: Sequence[str | int]) -> None: ...

class FlattenObservation(TransformObservation[WrapperObsType, ActType, ObsType], gym.utils.RecordConstructorArgs):
    def __init__(self, env: gym.Env[ObsType, ActType]) -> None: ...

class GrayscaleObservation(TransformObservation[WrapperObsType, ActType, ObsType], gym.utils.RecordConstructorArgs):
    keep_dim: Final[bool]
    def __init__(self, env: gym.Env[ObsType, ActType], keep_dim: bool = False) -> None: ...

class ResizeObservation(TransformObservation[WrapperObsType, ActType, ObsType], gym.utils.RecordConstructorArgs):
    shape: Final[tuple[int, int]]
    cv2_shape: Final[tuple[int, int]]
    def __init__(self, env: gym.Env[ObsType, ActType], shape: tuple[int, int]) -> None: ...

class ReshapeObservation(TransformObservation[WrapperObsType, ActType, ObsType], gym.utils.RecordConstructorArgs):
    shape: tuple[int, ...]
    def __init__(self, env: gym.Env[ObsType, ActType], shape: int | tuple[int, ...]) -> None: ...

class RescaleObservation(TransformObservation[WrapperObsType, ActType, ObsType], gym.utils.RecordConstructorArgs):
    def __init__(
        self,
        env: gym.Env[ObsType, ActType],
        min_obs: np.floating | np.integer | np.ndarray,
        max_obs: np.floating | np.integer | np.ndarray,
    ) -> None: ...

class DtypeObservation(TransformObservation[WrapperObsType, ActType, ObsType], gym.utils.RecordConstructorArgs):
    dtype: Any
    def __init__(self, env: gym.Env[ObsType, ActType], dtype: Any) -> None: ...

class AddRenderObservation(TransformObservation[WrapperObsType, ActType, ObsType], gym.utils.RecordConstructorArgs):
    def __init__(
        self,
        env: gym.Env[ObsType, ActType],
        render_only: bool = True,
        render_key: str = "pixels",
        obs_key: str = "state",
    ) -> None: ...

# Gymnasium annotates only the constructor. An observation is an int, or an array if `multidiscrete` is set.
class DiscretizeObservation(TransformObservation[WrapperObsType, ActType, ObsType], gym.utils.RecordConstructorArgs):
    low: NDArray[Any]
    high: NDArray[Any]
    n_dims: int
    multidiscrete: bool
    bins: NDArray[Any]
    bin_edges: list[NDArray[Any]]
    def __init__(
        self, env: gym.Env[ObsType, ActType], bins: int | tuple[int, ...], multidiscrete: bool = False
    ) -> None: ...
    def observation(self, observation: Any) -> Any: ...
    def revert_observation(self, obs: Any) -> tuple[NDArray[Any], NDArray[Any]]: ...
    def _flatten_indices(self, indices: Any) -> Any: ...
    def _unflatten_index(self, flat_index: Any) -> list[Any]: ...
