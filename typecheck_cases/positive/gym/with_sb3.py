from typing import Any

import numpy as np
import torch
from gymnasium.spaces import Box, Discrete
from stable_baselines3 import PPO
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv

from rl_typing import SB3VecEnvLike
from rl_typing.gym import as_env, make

monitored: Monitor[Any, Any] = Monitor(make("CartPole-v1"))
envs = DummyVecEnv([lambda: monitored, lambda: make("CartPole-v1")])
assert envs.num_envs == 2
for env in (make("CartPole-v1"), make("Pendulum-v1"), make("FrozenLake-v1")):
    model = PPO("MlpPolicy", env, n_steps=64, n_epochs=1)
    assert model.n_envs == 1


def first_info(vector: SB3VecEnvLike) -> bool:
    vector.reset()
    return "TimeLimit.truncated" in vector.step(np.zeros(2, np.int64))[3][np.intp(0)]


def greedy(name: str) -> None:
    cart = as_env(make(name), Box, Discrete)
    net = torch.nn.Linear(4, cart.action_space.n)
    cart.step(torch.argmax(net(torch.tensor(cart.reset()[0]))).item())


assert first_info(envs)
greedy("CartPole-v1")
