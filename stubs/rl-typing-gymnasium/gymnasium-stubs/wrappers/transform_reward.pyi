# mypy: disable-error-code="misc, type-var"

from collections.abc import Callable
from typing import Any, SupportsFloat

from gymnasium._bases import Act_contra, ActSpace, EnvOf, Keeping, Obs_co, ObsSpace
from gymnasium.core import ActType as ActType, ObsType as ObsType, RewardWrapper
from gymnasium.error import InvalidBound as InvalidBound
from gymnasium.utils import RecordConstructorArgs
from numpy.typing import NDArray

# A reward is `Any` to `func`: `SupportsFloat` would refuse `lambda reward: 0.1 * reward`.
class TransformReward(
    Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RewardWrapper[Obs_co, Any], RecordConstructorArgs
):
    func: Callable[[Any], SupportsFloat]
    def __init__(
        self, env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace], func: Callable[[Any], SupportsFloat]
    ) -> None: ...

class ClipReward(TransformReward[Obs_co, Act_contra, ObsSpace, ActSpace]):
    def __init__(
        self,
        env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace],
        min_reward: float | NDArray[Any] | None = None,
        max_reward: float | NDArray[Any] | None = None,
    ) -> None: ...
