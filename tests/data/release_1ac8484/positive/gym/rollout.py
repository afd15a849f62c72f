import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from rl_typing.gym import TypedEnv, as_env, check_rollout, make

Balancing = TypedEnv[NDArray[np.float32], int, Box]

env = as_env(make("CartPole-v1"), Balancing)
check_rollout(env, steps=20, seed=np.int64(1), replay=False)
assert env.reset()[0].shape == env.observation_space.shape
