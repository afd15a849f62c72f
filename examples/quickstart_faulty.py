"""The loop of quickstart.py with mistakes that RL code really makes. It is for checkers to read, not to run."""

import numpy as np
from quickstart import Corridor, Floats, Policy, report

from rl_typing import EnvLike, PolicyFn, Schedule, Seed, Transition, as_schedule, as_seed


def play(env: EnvLike[Floats, int], policy: PolicyFn[Floats, int]) -> list[Transition[Floats, int]]:
    obs = env.reset()
    action = policy(obs)  # wrong: reset returns (obs, info)
    env.step("right")  # wrong: actions are ints
    _obs, _reward, _done, _info = env.step(action)  # wrong: step returns five values
    return []


def train(seed: Seed, rate: Schedule, device: str | None = None) -> None:
    policy, rate_at = Policy(np.int64(seed)), as_schedule(rate)  # wrong: Gymnasium refuses a NumPy integer as a seed
    returns = [policy.learn(play(Corridor(), policy), rate_at(episode)) for episode in range(500)]
    report({"weights": policy.weights}, policy.weights, "cpu")  # wrong: an array is not a metric
    report({"returns": returns}, returns, "cpu")  # wrong: a list is not a tensor
    report({"returns": returns}, policy.weights, device)  # wrong: None is not a device


if __name__ == "__main__":
    train(as_seed(0), [(0.01, 0), (0.03, 500)])  # wrong: the pairs are swapped
