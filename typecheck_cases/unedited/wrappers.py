"""Types pass through the wrappers that leave the spaces alone, and ordinary uses of those classes stay correct."""

from collections.abc import Sequence
from typing import Any, SupportsFloat

import gymnasium as gym
import numpy as np
from gymnasium import wrappers
from gymnasium.envs.classic_control.cartpole import CartPoleEnv
from gymnasium.vector import SyncVectorEnv, VectorEnv


def any_env(env: gym.Env[Any, Any]) -> None: ...
def any_wrapper(env: gym.Wrapper[Any, Any, Any, Any]) -> None: ...
def any_vector(envs: VectorEnv) -> None: ...


def single() -> None:
    env = gym.make("CartPole-v1")
    env.step("left")  # wrong
    wrappers.TimeLimit(env, 5).step("left")  # wrong
    wrappers.RecordVideo(wrappers.NormalizeReward(env), "videos").step("left")  # wrong
    wrappers.ClipReward(env, -1, 1).observation_space.n  # wrong: a Box has no n
    wrappers.TransformReward(env, np.sign).step(np.zeros(1))  # wrong
    print(wrappers.TimeLimit(wrappers.RecordVideo(env, "videos"), 5).reset()[0].upper())  # wrong
    recorded = wrappers.RecordEpisodeStatistics(env)
    print(recorded.step(0)[4]["episode"]["reward"])  # wrong
    print(np.mean(recorded.return_queue), recorded.action_space.n, recorded.env, recorded.spec)
    any_env(recorded)
    any_wrapper(recorded)
    wrappers.TimeLimit(CartPoleEnv(), 5).step(0)
    wrappers.TimeLimit(wrappers.FlattenObservation(env), 5).step(0)
    wrappers.TimeLimit(SyncVectorEnv([CartPoleEnv]), 5)  # wrong


def rebinding(name: str) -> None:
    env = gym.make(name)
    env = wrappers.TimeLimit(env, 5)
    env = wrappers.FlattenObservation(env)
    env = wrappers.RecordEpisodeStatistics(env)
    print(env.action_space.n, env.observation_space.shape[0])
    total = 0.0
    total += env.step(0)[1]


def frames(name: str) -> None:
    print(wrappers.RecordEpisodeStatistics(gym.make(name, render_mode="rgb_array")).render().shape)


def vector(name: str) -> None:
    envs = gym.make_vec("CartPole-v1", 2)
    envs.step(0)  # wrong
    wrappers.vector.RecordEpisodeStatistics(envs).step(0)  # wrong
    wrappers.vector.NormalizeReward(envs).single_observation_space.n  # wrong: a Box has no n
    wrappers.vector.ClipReward(envs, -1, 1).step(0)  # wrong
    wrappers.vector.TransformReward(envs, np.sign).step(0)  # wrong
    wrappers.vector.RecordVideo(envs, "videos").step(0)  # wrong
    SyncVectorEnv([lambda: gym.make("Pendulum-v1")]).single_action_space.n  # wrong: a Box has no n
    plain = SyncVectorEnv([lambda: gym.make(name), CartPoleEnv])
    plain.reset(seed=[0, None])
    print(plain.envs[0], SyncVectorEnv([CartPoleEnv]).single_action_space.n)
    any_vector(wrappers.vector.NormalizeObservation(wrappers.vector.RecordEpisodeStatistics(plain)))


class Louder(wrappers.RecordEpisodeStatistics[Any, Any]):
    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        return super().step(action)


class Mine(SyncVectorEnv):
    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        return super().reset(seed=seed, options=options)
