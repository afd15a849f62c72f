"""Checked against the oldest supported Gymnasium as well as the newest."""

import argparse
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, MultiBinary
from numpy.typing import NDArray

from rl_typing import DiscreteAction, EnvLike, Terminated, Truncated, as_step, derive_seed
from rl_typing.gym import Info, TypedEnv, as_env, make, wrap

Floats = NDArray[np.float32]


class Context(dict[Any, Any]): ...


def network(obs: Floats) -> DiscreteAction:
    return obs[2:].argmax()


def remember(terminated: Terminated, truncated: Truncated, info: Info) -> None: ...
def by_int(env: gym.Env[Any, int]) -> None: ...
def by_numpy_int(env: gym.Env[Any, np.int64]) -> None: ...
def by_protocol(env: EnvLike[Floats, int]) -> None: ...
def by_dict(info: dict[str, Any]) -> None: ...


def play(env: TypedEnv[Floats, DiscreteAction, Box]) -> float:
    obs, info = env.reset(seed=derive_seed(0))
    total, done = 0.0, False
    while not done:
        obs, reward, terminated, truncated, info = env.step(network(obs))
        total += reward
        done = terminated or truncated
        remember(terminated, truncated, info)
    by_dict(info)
    assert info["episode"]["r"] == total
    assert info.get("my_key") is None
    return total


def named() -> None:
    env = make("CartPole-v1", max_episode_steps=50, sutton_barto_reward=False)
    by_int(env)
    by_numpy_int(env)
    by_protocol(env)
    assert play(wrap(env, gym.wrappers.RecordEpisodeStatistics, buffer_length=5)) > 0
    assert (int(env.action_space.n), env.observation_space.shape[0]) == (2, 4)
    env.reset()
    for action in (0, 1):
        network(as_step(env.step(action)).obs)
    env.step(env.action_space.sample())


def other_spaces() -> None:
    pendulum = make("Pendulum-v1", g=9.81)
    pendulum.reset()
    pendulum.step([0.5])
    pendulum.step(np.zeros(1))
    pendulum.step(pendulum.action_space.sample())
    lake = make("FrozenLake-v1", is_slippery=False)
    table = np.zeros((lake.observation_space.n, lake.action_space.n))
    state, _ = lake.reset()
    assert lake.step(int(table[state].argmax()))[0] + 1 == 1
    hand, _, _ = make("Blackjack-v1").reset()[0]
    assert hand > 0


def rebinding() -> None:
    env = make("CartPole-v1")
    obs, info = env.reset()
    obs, info = obs.tolist(), {"obs": obs}
    env = gym.wrappers.RecordEpisodeStatistics(env)
    assert len(obs) == len(info["obs"]) == 4
    with make("CartPole-v1") as other:
        other.action_space = Discrete(2)


def open_ids(name: str, mode: str | None, flag: bool, options: dict[str, Any], arguments: argparse.Namespace) -> None:
    """An id or a keyword that is not known is never an error, whatever is done with the env."""
    print(make(name, render_mode=mode).action_space.n)
    make("SomeoneElses/Maze-v3", size=3, render_mode="rgb").step("left")
    make(name, render_mode="human" if flag else None).step(0)
    make(name, render_mode=None).step(0)
    make("CartPole-v1", render_mode=mode).step(0)
    make("CartPole-v1", **options).step(0)
    make("LunarLander-v3", **options).step(0)
    make(name, **options).step(0)
    make(name, **Context()).step(0)
    make(name, **{"render_mode": name}).step(0)
    make(arguments.env_id).step(0)
    make(arguments.env_id, render_mode=arguments.mode).step(0)
    make("CartPole-v1", render_mode=arguments.mode).step(0)
    make(gym.spec(name)).reset()[1]["final_observation"].copy()
    make("LunarLander-v3", continuous=flag).step(np.zeros(2))
    make("LunarLander-v3", continuous=True).step(np.zeros(2))
    make("LunarLanderContinuous-v3", continuous=False).step(0)
    make("ALE/Pong-v5", obs_type="ram").reset()[0].sum()
    make("Taxi-v3").step(0)
    as_env(make(arguments.env_id), Box, Discrete).step(0)
    as_env(make(name), Dict, Box).reset()[0]["image"].sum()
    as_env(make(name), MultiBinary, MultiBinary).step([0, 1])


def from_a_command_line(name: str) -> None:
    env = as_env(gym.wrappers.FlattenObservation(make(name)), Box, Discrete)
    assert play(wrap(env, gym.wrappers.RecordEpisodeStatistics)) > 0


named()
other_spaces()
rebinding()
from_a_command_line("CartPole-v1")
remember(Terminated(False), Truncated(True), Info())


def frames(name: str) -> tuple[NDArray[np.uint8], list[NDArray[np.uint8]], str]:
    frame = make("CartPole-v1", render_mode="rgb_array").render()
    print(frame.shape, make(name, render_mode="rgb_array").render().shape)
    return frame, make(name, render_mode="rgb_array_list").render(), make("Taxi-v4", render_mode="ansi").render()
