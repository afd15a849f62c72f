# mypy: disable-error-code="misc"

from collections.abc import Callable
from typing import Any

from gymnasium import Env as Env
from gymnasium._bases import Act_contra, ActSpace, KeepingVector, Obs_co, ObsSpace, VectorEnvOf
from gymnasium.core import ActType as ActType, ObsType as ObsType, RewardWrapper
from gymnasium.vector import VectorEnv as VectorEnv, VectorRewardWrapper as VectorRewardWrapper
from gymnasium.vector.vector_env import ArrayType as ArrayType
from gymnasium.wrappers import transform_reward as transform_reward
from numpy.typing import NDArray

class TransformReward(KeepingVector[Obs_co, Act_contra, ObsSpace, ActSpace], VectorRewardWrapper):
    func: Callable[[Any], Any]
    def __init__(
        self, env: VectorEnvOf[Obs_co, Act_contra, ObsSpace, ActSpace], func: Callable[[Any], Any]
    ) -> None: ...

class VectorizeTransformReward(KeepingVector[Obs_co, Act_contra, ObsSpace, ActSpace], VectorRewardWrapper):
    wrapper: RewardWrapper[Any, Any]
    def __init__(
        self,
        env: VectorEnvOf[Obs_co, Act_contra, ObsSpace, ActSpace],
        wrapper: type[RewardWrapper[Any, Any]],
        **kwargs: Any,
    ) -> None: ...

class ClipReward(VectorizeTransformReward[Obs_co, Act_contra, ObsSpace, ActSpace]):
    def __init__(
        self,
        env: VectorEnvOf[Obs_co, Act_contra, ObsSpace, ActSpace],
        min_reward: float | NDArray[Any] | None = None,
        max_reward: float | NDArray[Any] | None = None,
    ) -> None: ...
