"""With Gymnasium 1.2.2, whose vector envs leave their TypeVars unbound, pyright alone refuses these."""

import gymnasium as gym
import numpy as np
from gymnasium.envs.classic_control.cartpole import CartPoleEnv
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv, VectorEnv
from numpy.typing import NDArray

from rl_typing import EnvLike, VectorEnvLike

Floats = NDArray[np.float32]
Actions = NDArray[np.int64]


def first(envs: VectorEnvLike[Floats, Actions]) -> Floats:
    return envs.reset(seed=0)[0]


def declared(envs: VectorEnv[Floats, Actions, NDArray[np.float64]], workers: AsyncVectorEnv) -> None:
    first(envs)
    first(workers)  # limit: pyright before Gymnasium 1.4


sync = SyncVectorEnv([CartPoleEnv, CartPoleEnv])
recorded = gym.wrappers.vector.RecordEpisodeStatistics(sync)
assert first(sync).shape == first(recorded).shape == (2, 4)  # limit: pyright before Gymnasium 1.4
assert first(gym.make_vec("CartPole-v1", 3)).shape == (3, 4)  # limit: pyright before Gymnasium 1.4
made: EnvLike[Floats, int] = gym.make("CartPole-v1")  # limit: pyright before Gymnasium 1.4
