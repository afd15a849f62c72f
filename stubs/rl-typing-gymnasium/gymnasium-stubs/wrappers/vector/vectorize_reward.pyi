# mypy: disable-error-code="misc"

from collections.abc import Callable
from typing import Any

from gymnasium._bases import Act_contra, ActSpace, KeepingVector, Obs_co, ObsSpace, VectorEnvOf
from gymnasium.core import RewardWrapper
from gymnasium.vector.vector_env import VectorRewardWrapper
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
