"""A script written for Gymnasium 0.29, which never imports rl_typing. With the opt-in stubs, its faults are found."""

import argparse
from collections.abc import Callable

import gymnasium as gym
import numpy as np


def make_env(env_id: str, record: bool) -> Callable[[], gym.Env]:
    def thunk() -> gym.Env:
        env = gym.make(env_id, render_mode="rgb_array" if record else None)
        if record:
            env = gym.wrappers.RecordVideo(env, "videos")
        env = gym.wrappers.RecordEpisodeStatistics(env)
        env = gym.wrappers.NormalizeObservation(env)
        env = gym.wrappers.TransformReward(env, lambda reward: 0.1 * reward)
        return env

    return thunk


def train(arguments: argparse.Namespace) -> None:
    envs = gym.vector.SyncVectorEnv([make_env(arguments.env_id, index == 0) for index in range(4)])
    table = np.zeros((envs.single_observation_space.shape[0], envs.single_action_space.n))
    obs, _ = envs.reset(seed=0)
    for _ in range(100):
        new_obs, rewards, terminations, truncations, infos = envs.step((obs @ table).argmax(1))
        if "final_info" in infos:
            for info in infos["final_info"]:  # wrong: the loop
                if info and "episode" in info:
                    print(info["episode"]["r"])  # wrong: its first use
        stored = new_obs.copy()
        for index, truncated in enumerate(truncations):
            if truncated:
                stored[index] = infos["final_observation"][index]  # wrong
        print(rewards * (1 - terminations))
        obs = new_obs


def untyped_makers(makers) -> None:
    envs = gym.vector.AsyncVectorEnv(makers)
    print(envs.single_action_space.n, envs.call("render"))
    print(envs.step(envs.action_space.sample())[4]["final_observation"][0])  # wrong
