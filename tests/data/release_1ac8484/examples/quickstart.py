"""REINFORCE on CartPole, with NumPy and Gymnasium. quickstart_faulty.py is the same loop with mistakes in it."""

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from rl_typing import DiscreteAction, Schedule, Seed, Terminated, as_schedule, as_seed, derive_seed
from rl_typing.gym import TypedEnv, make

Floats = NDArray[np.float32]


class Agent:
    """Pushes right with a probability that is logistic in the observation."""

    def __init__(self, seed: Seed) -> None:
        self.rng = np.random.default_rng(seed)
        self.weights: NDArray[np.float64] = np.zeros(4)
        self.gradients: list[NDArray[np.float64]] = []
        self.rewards: list[float] = []

    def act(self, obs: Floats) -> int:
        features = obs.astype(np.float64) * np.array([0.5, 1.0, 10.0, 2.0])
        right = 1.0 / (1.0 + float(np.exp(-(self.weights @ features))))
        action = int(self.rng.random() < right)
        self.gradients.append((action - right) * features)
        return action

    def observe(self, reward: float, terminated: Terminated) -> None:
        # Only a fall is punished. An episode that the time limit cut short went well.
        self.rewards.append(-10.0 if terminated else 0.01 * reward)

    def learn(self, rate: float) -> None:
        future = 0.0
        while self.rewards:
            future = self.rewards.pop() + 0.95 * future
            self.weights += rate * future * self.gradients.pop()


def play(env: TypedEnv[Floats, DiscreteAction, Box, Discrete], agent: Agent) -> float:
    obs, _ = env.reset()
    total, done = 0.0, False
    while not done:
        obs, reward, terminated, truncated, _ = env.step(agent.act(obs))
        agent.observe(reward, terminated)
        total, done = total + reward, terminated or truncated
    return total


def train(seed: Seed, rate: Schedule) -> None:
    env, agent, rate_at = make("CartPole-v1"), Agent(seed), as_schedule(rate)
    env.reset(seed=derive_seed(seed))
    returns: list[float] = []
    for episode in range(300):
        returns.append(play(env, agent))
        agent.learn(rate_at(episode))
    print(f"first returns {np.mean(returns[:5]):.1f}, last returns {np.mean(returns[-20:]):.1f}")


if __name__ == "__main__":
    train(as_seed(0), [(0, 0.01), (300, 0.003)])
