from typing import Any

from stable_baselines3 import PPO
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv

from rl_typing.gym import make

monitored: Monitor[Any, Any] = Monitor(make("CartPole-v1"))
envs = DummyVecEnv([lambda: monitored, lambda: make("CartPole-v1")])
assert envs.num_envs == 2
for env in (make("CartPole-v1"), make("Pendulum-v1"), make("FrozenLake-v1")):
    model = PPO("MlpPolicy", env, n_steps=64, n_epochs=1)
    assert model.n_envs == 1
