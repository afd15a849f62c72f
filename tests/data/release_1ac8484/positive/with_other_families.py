"""Each family's protocol against that library's real classes."""

from typing import Any

# These two are annotated, but ship no py.typed.
import dm_env  # pyright: ignore[reportMissingTypeStubs]
import gymnasium as gym
import numpy as np
import pettingzoo  # pyright: ignore[reportMissingTypeStubs]
from gymnasium.wrappers.vector.numpy_to_torch import NumpyToTorch
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize
from stable_baselines3.common.vec_env.base_vec_env import VecEnvObs
from torch import Tensor, zeros
from typing_extensions import assert_type, override

from rl_typing import AECEnvLike, DmEnvLike, SB3VecEnvLike, TimeStepLike, VectorEnvLike
from rl_typing.gym import make, make_vec


def take_turns(env: AECEnvLike[str, int, int]) -> dict[str, float]:
    env.reset(seed=0)
    totals = dict.fromkeys(env.agents, 0.0)
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        env.step(None if terminated or truncated else int(agent == "player_1"))
    return totals


def declared(env: pettingzoo.AECEnv[str, int, int | None]) -> None:
    assert take_turns(env) == {"player_0": -15, "player_1": 15}


class Countdown(dm_env.Environment):
    @override
    def reset(self) -> dm_env.TimeStep:
        return dm_env.TimeStep(dm_env.StepType.FIRST, None, None, 3)

    @override
    def step(self, action: int) -> dm_env.TimeStep:
        return dm_env.TimeStep(dm_env.StepType.LAST, 1.0, 0.0, action)

    @override
    def observation_spec(self) -> Any: ...
    @override
    def action_spec(self) -> Any: ...


def last_step(env: DmEnvLike[int, int]) -> TimeStepLike[int]:
    step = env.reset()
    while not step.last():
        step = env.step(assert_type(step.observation, int) - 1)
    return step


def first_dones(envs: SB3VecEnvLike[VecEnvObs, NDArray[np.int64]]) -> bool:
    envs.seed(0)
    envs.reset()
    _, _, dones, infos = envs.step(np.zeros(envs.num_envs, np.int64))
    return bool(dones.any()) or infos[0]["TimeLimit.truncated"] is True


def on_torch(envs: VectorEnvLike[Tensor, Tensor, Tensor]) -> Tensor:
    envs.reset(seed=0)
    _, rewards, terminations, _, _ = envs.step(zeros(envs.num_envs).long())
    return assert_type(rewards * terminations.logical_not(), Tensor)


def simulator(envs: gym.vector.VectorEnv[Tensor, Tensor, Tensor]) -> None:
    assert on_torch(envs).sum() == 2


declared(pettingzoo.make("aec", "classic/rps-v2"))
assert last_step(Countdown()).reward + last_step(Countdown()).observation == 3
vec_env = DummyVecEnv([lambda: make("CartPole-v1")])
assert first_dones(vec_env) is first_dones(VecNormalize(vec_env)) is False
simulator(NumpyToTorch(make_vec("CartPole-v1", 2)))
assert isinstance(vec_env, SB3VecEnvLike)
