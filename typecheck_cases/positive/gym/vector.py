from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from numpy.typing import NDArray

from rl_typing import Terminated, Terminations, Truncations, VectorEnvLike, as_vector_step, derive_seeds
from rl_typing.gym import Infos, TypedVectorEnv, as_vector_env, make, make_vec, wrap

Floats = NDArray[np.float32]
Actions = NDArray[np.int64]
Envs = TypedVectorEnv[Floats, Actions, Box]


def remember(obs: Floats, terminations: Terminations, truncations: Truncations) -> None: ...
def remember_one(terminated: Terminated) -> bool:
    return terminated in (False, True)


def library(envs: VectorEnv[Any, Any, Any]) -> None: ...
def by_protocol(envs: VectorEnvLike[Floats, Actions]) -> None: ...


def returns(infos: Infos) -> list[float]:
    if "final_info" not in infos:
        return []
    final = infos["final_info"]
    assert [value for key, value in final.items() if key == "episode"]
    assert len(infos["final_obs"][infos["_final_obs"]][0]) == 4
    return [float(total) for total in final["episode"]["r"][final["_episode"]]]


def play(envs: TypedVectorEnv[Floats, Actions, Box]) -> list[float]:
    envs.reset(seed=derive_seeds(0, envs.num_envs))
    totals: list[float] = []
    for _ in range(30):
        obs, rewards, terminations, truncations, infos = envs.step(np.zeros(envs.num_envs, np.int64))
        remember(obs, terminations, truncations)
        remember(obs[:1], terminations[:1], truncations[np.arange(envs.num_envs) == 0])
        remember(obs[[0]], terminations[[0]], truncations[rewards.argsort()[:1]])
        assert all(remember_one(terminated) for terminated in (terminations[0], *terminations))
        assert (rewards * (1 - terminations)).shape == (terminations | truncations).shape
        assert infos.get("final_observation") is None
        totals += returns(infos)
    return totals


def named() -> None:
    envs = make_vec("CartPole-v1", num_envs=2)
    library(envs)
    by_protocol(envs)
    envs.reset(seed=0)
    step = as_vector_step(envs.step(envs.action_space.sample()))
    remember(step.next_obs, step.terminations, step.truncations)
    assert (int(envs.single_action_space.n), envs.action_space.nvec.shape) == (2, (2,))
    assert play(make_vec("CartPole-v1", 2, "sync")) == []
    apart = wrap(make_vec("CartPole-v1", 2, vectorization_mode="sync"), gym.wrappers.vector.RecordEpisodeStatistics)
    apart.reset(seed=derive_seeds(None, 2))
    apart.reset(seed=[0, None])
    apart.reset(seed=range(2))
    apart.step([0, 1])
    assert len(apart.unwrapped.envs) == 2
    flat = make_vec("FrozenLake-v1", 2, wrappers=[gym.wrappers.FlattenObservation])
    assert flat.single_observation_space.shape[0] == 16


def from_a_command_line(name: str) -> None:
    makers = [lambda: wrap(make(name), gym.wrappers.RecordEpisodeStatistics)] * 2
    envs = as_vector_env(SyncVectorEnv(makers, autoreset_mode=AutoresetMode.SAME_STEP), Box, Discrete)
    assert min(play(envs)) > 5
    assert play(as_vector_env(envs, Envs, autoreset=AutoresetMode.SAME_STEP))
    assert len(envs.get_attr("spec")) == len(envs.envs) == 2


named()
from_a_command_line("CartPole-v1")


def atari() -> None:
    make_vec("ALE/Pong-v5", 2).reset(seed=np.array(derive_seeds(0, 2)))
    make_vec("ALE/Pong-v5", 2, vectorization_mode="sync", render_mode="rgb_array").reset()
