from typing import Any

from gymnasium._bases import Act_contra, ActSpace, EnvOf, Keeping, Obs_co, ObsSpace
from gymnasium.core import ActType as ActType, ObsType as ObsType
from gymnasium.error import InvalidBound as InvalidBound
from gymnasium.utils import RecordConstructorArgs
from gymnasium.wrappers.utils import RunningMeanStd as RunningMeanStd
from numpy.typing import NDArray

class NormalizeReward(Keeping[Obs_co, Act_contra, ObsSpace, ActSpace], RecordConstructorArgs):
    return_rms: RunningMeanStd
    discounted_reward: NDArray[Any]
    gamma: float
    epsilon: float
    _update_running_mean: bool
    def __init__(
        self, env: EnvOf[Obs_co, Act_contra, ObsSpace, ActSpace], gamma: float = 0.99, epsilon: float = 1e-8
    ) -> None: ...
    @property
    def update_running_mean(self) -> bool: ...
    @update_running_mean.setter
    def update_running_mean(self, setting: bool) -> None: ...
