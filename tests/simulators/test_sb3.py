"""Stable-Baselines3 with the typed envs, and under the broadcast guard."""

import pytest
from stable_baselines3 import DQN, PPO, SAC
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv

from rl_typing import check_batch
from rl_typing.gym import make
from rl_typing.pytorch import strict_broadcast


def test_ppo_trains_on_the_result_of_make():
    for env in (make("CartPole-v1"), DummyVecEnv([lambda: Monitor(make("CartPole-v1"))])):
        assert PPO("MlpPolicy", env, n_steps=64, n_epochs=1, seed=0).learn(64).ep_info_buffer


@pytest.mark.parametrize(
    ("algorithm", "name", "settings"),
    [
        (PPO, "CartPole-v1", {"n_steps": 64}),
        (PPO, "Pendulum-v1", {"n_steps": 64}),
        (DQN, "CartPole-v1", {"learning_starts": 64}),
        (SAC, "Pendulum-v1", {"learning_starts": 100}),
    ],
)
def test_strict_broadcast_raises_nothing_in_training(algorithm, name, settings):
    with strict_broadcast():
        assert algorithm("MlpPolicy", make(name), seed=0, **settings).learn(128)._n_updates > 0


def test_check_batch_takes_the_samples_of_both_kinds_of_buffer():
    replay = DQN("MlpPolicy", make("CartPole-v1"), buffer_size=99).learn(16).replay_buffer.sample(8)
    rollout = next(PPO("MlpPolicy", make("CartPole-v1"), n_steps=64, n_epochs=1).learn(64).rollout_buffer.get(8))
    assert check_batch(replay) == check_batch(rollout, per_step=("old_log_prob", "returns")) == (8,)
    with pytest.raises(ValueError, match="would broadcast"):
        check_batch(replay._replace(dones=replay.dones.flatten()))
