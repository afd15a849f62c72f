"""Mistakes in loops on PettingZoo. Model-written. The twins for plain PettingZoo are derived in agents.py."""

import pettingzoo
from pettingzoo.classic import rps_v2, tictactoe_v3

from rl_typing import Terminated


def remember(terminated: Terminated) -> None: ...


def taking_turns() -> None:
    turns = tictactoe_v3.env()
    turns.reset(seed=0)
    wins = dict.fromkeys(turns.possible_agents, 0)
    for agent in turns.agent_iter():
        obs, reward, terminated, truncated, _ = turns.last()
        wins[agent] += reward
        remember(terminated)
        turns.step(None if terminated or truncated else turns.action_space(agent).sample(obs["action_mask"]))
        remember(truncated)  # wrong: `truncated` stored as the terminal flag
        turns.step(0)  # wrong: An action for an agent that has finished
    print(max(turns.rewards, key=turns.rewards.get))
    _obs, _reward, _done, _info = turns.last()  # wrong: Four values from `last`
    turns.action_space.sample()  # wrong: `action_space` not called with an agent
    print(turns.rewards[0])  # wrong: An agent's index for its name
    turns.seed(0)  # wrong: `env.seed(...)`


def at_once(total: float) -> None:
    parallel = rps_v2.parallel_env()
    parallel.reset(seed=0)
    print(parallel.action_space("player_0").n, pettingzoo.make("parallel", "classic/rps-v2").action_space("player_0").n)
    _, rewards, terminations, truncations, _ = parallel.step(dict.fromkeys(parallel.agents, 0))
    remember(terminations["player_0"])
    remember(truncations["player_0"])  # wrong: `truncations` stored as the terminal flags
    print(all(terminations))  # wrong: `all(terminations)`, which tests the keys
    total += rewards  # wrong: The dict of rewards added to a number
    parallel.step([0, 1])  # wrong: A list of actions
    print(parallel.reset()["player_0"])  # wrong: `reset` not unpacked
    parallel.action_space("player_0").smaple()  # wrong: A misspelt method of a space
