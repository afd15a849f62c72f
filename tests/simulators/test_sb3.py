"""Stable-Baselines3 with the typed envs."""

from stable_baselines3 import PPO
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv

from rl_typing.gym import make


def test_ppo_trains_on_the_result_of_make():
    for env in (make("CartPole-v1"), DummyVecEnv([lambda: Monitor(make("CartPole-v1"))])):
        assert PPO("MlpPolicy", env, n_steps=64, n_epochs=1, seed=0).learn(64).ep_info_buffer
