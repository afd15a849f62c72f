"""The protocols for several agents at run time, on real envs."""

import gymnasium as gym
import pettingzoo
import pytest

from rl_typing import AECEnvLike, FullAECEnvLike, FullParallelEnvLike, ParallelEnvLike

PROTOCOLS = {"aec": (AECEnvLike, FullAECEnvLike), "parallel": (ParallelEnvLike, FullParallelEnvLike)}


@pytest.mark.parametrize("kind", PROTOCOLS)
def test_an_env_is_an_instance_before_its_reset_and_after(kind):
    env = pettingzoo.make(kind, "classic/rps-v2")
    assert [isinstance(env, protocol) for protocol in PROTOCOLS[kind]] == [True, True]
    env.reset()
    assert [isinstance(env, protocol) for protocol in PROTOCOLS[kind]] == [True, True]


def test_other_things_are_not():
    class Mine(ParallelEnvLike): ...

    parallel = pettingzoo.make("parallel", "classic/rps-v2")
    assert not any(isinstance(parallel, cls) for cls in (*PROTOCOLS["aec"], Mine))
    for other in (gym.make("CartPole-v1"), gym.make_vec("CartPole-v1"), "classic/rps-v2"):
        assert not any(isinstance(other, protocol) for pair in PROTOCOLS.values() for protocol in pair)
