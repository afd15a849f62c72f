# mypy: disable-error-code="override"

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from gymnasium import Env as Env, Space as Space
from gymnasium._bases import Act_contra, ActSpace, EnvOf, Obs_co, ObsSpace
from gymnasium.core import ActType as ActType, ObsType as ObsType, RenderFrame as RenderFrame
from gymnasium.spaces.utils import is_space_dtype_shape_equiv as is_space_dtype_shape_equiv
from gymnasium.vector.utils import (
    batch_differing_spaces as batch_differing_spaces,
    batch_space as batch_space,
    concatenate as concatenate,
    create_empty_array as create_empty_array,
    iterate as iterate,
)
from gymnasium.vector.vector_env import AutoresetMode as AutoresetMode, VectorEnv as VectorEnv
from numpy.typing import NDArray

from rl_typing.gym import TypedVectorEnv
from rl_typing.gym._spaces import Batched

__all__ = ["SyncVectorEnv"]

class SyncVectorEnv(TypedVectorEnv[Obs_co, Act_contra, ObsSpace, ActSpace, Batched, Batched]):
    env_fns: Sequence[Callable[[], Env[Any, Any]]]
    copy: bool
    observation_mode: str | tuple[Space[Any], Space[Any]]
    autoreset_mode: AutoresetMode
    envs: list[Env[Any, Any]]
    _env_obs: list[Any]
    _observations: Any
    _rewards: NDArray[Any]
    _terminations: NDArray[np.bool_]
    _truncations: NDArray[np.bool_]
    _autoreset_envs: NDArray[np.bool_]
    def __init__(
        self,
        env_fns: Sequence[Callable[[], EnvOf[Any, Any, ObsSpace, ActSpace]]],
        copy: bool = True,
        observation_mode: str | tuple[Space[Any], Space[Any]] = "same",
        autoreset_mode: str | AutoresetMode = ...,
    ) -> None: ...
    @property
    def np_random_seed(self) -> tuple[int, ...]: ...
    @property
    def np_random(self) -> tuple[np.random.Generator, ...]: ...
    def render(self) -> tuple[RenderFrame, ...]: ...
    def close_extras(self, **kwargs: Any) -> None: ...
