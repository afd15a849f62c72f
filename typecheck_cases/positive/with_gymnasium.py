"""Checked against both the oldest supported Gymnasium and the newest."""

from collections.abc import Mapping
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.envs.classic_control.cartpole import CartPoleEnv
from gymnasium.vector import SyncVectorEnv
from numpy.typing import NDArray
from typing_extensions import assert_type, override

from rl_typing import EnvLike, ResetReturn, SpaceStruct, StepReturn, VectorEnvLike, as_step, derive_seed, derive_seeds

Floats = NDArray[np.float32]


class Counter(gym.Env[int, int]):
    observation_space = action_space = gym.spaces.Space[int]()

    @override
    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> ResetReturn[int]:
        return 0, {}

    @override
    def step(self, action: int) -> StepReturn[int]:
        return action, 1.0, False, False, {}


def numbers(env: EnvLike[int, int]) -> float:
    env.reset(seed=derive_seed(0))
    return as_step(env.step(1)).reward


def cart(env: EnvLike[Floats, int]) -> Floats:
    return env.reset()[0]


def labelled(env: gym.Wrapper[str, int, int, int]) -> EnvLike[str, int]:
    return env


def native(envs: gym.vector.VectorEnv[Floats, Floats, Floats]) -> VectorEnvLike[Floats, Floats]:
    return envs


def seeded(envs: SyncVectorEnv, seed: int) -> None:
    envs.reset(seed=list(derive_seeds(seed, envs.num_envs)))


def spaces(struct: SpaceStruct) -> None: ...


def flat_size(struct: SpaceStruct) -> int:
    if isinstance(struct, gym.Space):
        return gym.spaces.flatdim(struct)
    if isinstance(struct, Mapping):
        return sum(flat_size(part) for part in struct.values())
    return sum(flat_size(part) for part in struct)


counter = Counter()
assert_type(counter.reset(), ResetReturn[int])
assert_type(counter.step(0), StepReturn[int])
assert assert_type(as_step(counter.step(3)).reward, float) == 1.0
assert assert_type(as_step(counter.step(3)).obs, int) == 3
assert numbers(counter) == numbers(gym.wrappers.TimeLimit(counter, 5)) == 1.0
assert numbers(gym.wrappers.RecordEpisodeStatistics(counter)) == 1.0
assert cart(CartPoleEnv()).shape == (4,)

sync = SyncVectorEnv([CartPoleEnv, CartPoleEnv])
seeded(sync, 0)

by_name = {"action": gym.spaces.Box(0, 1)}
spaces(by_name)
assert (
    flat_size({"id": gym.spaces.Discrete(4), "more": [gym.spaces.Dict(a=gym.spaces.Box(0, 1)), gym.spaces.Text(2)]})
    == 7
)
spaces({"image": gym.spaces.Box(0, 1), "more": (gym.spaces.MultiBinary(2), [counter.action_space])})
