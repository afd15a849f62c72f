"""One annotation from rl_typing keeps the two flags apart, and its protocols take the envs of the stubs."""

from collections.abc import Mapping

import pettingzoo
from pettingzoo.classic import rps_v2

from rl_typing import AECEnvLike, FullAECEnvLike, FullParallelEnvLike, ParallelEnvLike, Terminated


def remember(terminated: Terminated) -> None: ...
def turns(env: AECEnvLike[str, int, int], full: FullAECEnvLike[str, int, int]) -> None: ...
def at_once(env: ParallelEnvLike[str, int, int], full: FullParallelEnvLike[str, int, int]) -> None: ...


def flags(own: pettingzoo.ParallelEnv[str, int, int]) -> None:
    env = rps_v2.env()
    turns(env, env)
    at_once(rps_v2.parallel_env(), own)
    _, _, terminated, truncated, _ = env.last()
    remember(terminated)
    remember(truncated)  # wrong
    remember(env.truncations["player_0"])  # wrong
    _, _, terminations, truncations, _ = own.step({})
    remember(terminations["player_0"])
    remember(truncations["player_0"])  # wrong
    for flag in truncations.values():
        remember(flag)  # wrong
    at_once(env, own)  # wrong


def add(rewards: Mapping[str, float], dones: Mapping[str, bool]) -> None: ...
def add_dicts(rewards: dict[str, float], dones: dict[str, bool]) -> None: ...
def store(terminations: Mapping[str, Terminated]) -> None: ...


def whole_dicts(env: pettingzoo.ParallelEnv[str, int, int]) -> None:
    _, rewards, terminations, truncations, _ = env.step({})
    add(rewards, terminations)
    add_dicts(rewards, truncations)
    store(terminations)
    add(terminations, rewards)  # wrong
    add_dicts(terminations, rewards)  # wrong
    store(truncations)  # mypy alone
