"""The loop of quickstart.py with mistakes that RL code really makes. It is for checkers to read, not to run."""

import numpy as np
from quickstart import Agent, play, train

from rl_typing import as_seed
from rl_typing.gym import make


def one_step(agent: Agent) -> None:
    env = make("CartPole-v1")
    env.reset(seed=np.int64(0))  # wrong: Gymnasium refuses a NumPy integer as a seed
    action = agent.act(env.reset())  # wrong: reset returns (obs, info)
    env.step("right")  # wrong: actions are ints
    _, reward, terminated, truncated, info = env.step(action)
    agent.observe(reward, truncated)  # wrong: the flags are swapped
    agent.observe(reward, terminated or truncated)  # wrong: a time limit is not a terminal state
    print(info["episode"]["reward"])  # wrong: the key is "r"


def other_envs(agent: Agent) -> None:
    play(make("Pendulum-v1"), agent)  # wrong: its actions are continuous
    make("LunarLander-v2").reset()  # wrong: that version is retired
    make("CartPole-v1", render_mode="rgb").reset()  # wrong: the mode is "rgb_array"


if __name__ == "__main__":
    train(as_seed(0), [(0.01, 0), (0.003, 300)])  # wrong: the pairs are swapped
