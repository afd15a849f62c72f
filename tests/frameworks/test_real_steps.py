import gymnasium as gym
import pettingzoo
import pytest

from rl_typing import ParallelEnvLike, as_step


@pytest.mark.parametrize("name", ["CartPole-v1", "Pendulum-v1", "FrozenLake-v1", "MountainCarContinuous-v0"])
def test_a_gymnasium_step_gets_built_in_scalars(name):
    env = gym.make(name)
    env.reset(seed=0)
    env.action_space.seed(0)
    result = env.step(env.action_space.sample())
    assert [(value, type(value)) for value in as_step(result)[1:4]] == [
        (result[1], float),
        (False, bool),
        (False, bool),
    ]


def test_a_vector_envs_step_is_refused():
    envs = gym.make_vec("CartPole-v1", 1)
    envs.reset(seed=0)
    with pytest.raises(TypeError, match="vector env"):
        as_step(envs.step(envs.action_space.sample()))


def test_a_parallel_envs_step_is_refused():
    env = pettingzoo.make("parallel", "classic/rps-v2")
    env.reset(seed=0)
    assert isinstance(env, ParallelEnvLike)
    with pytest.raises(TypeError, match="multi-agent"):
        as_step(env.step(dict.fromkeys(env.agents, 0)))
