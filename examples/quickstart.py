"""REINFORCE on a corridor, with NumPy alone. quickstart_faulty.py is the same loop with mistakes in it."""

import numpy as np
from numpy.typing import NDArray

from rl_typing import (
    DeviceType,
    EnvLike,
    Metrics,
    PolicyFn,
    ResetReturn,
    Schedule,
    Seed,
    StepReturn,
    TensorType,
    Transition,
    as_device,
    as_schedule,
    as_seed,
    as_step,
    derive_seed,
)

Floats = NDArray[np.float64]
CELLS = 8


class Corridor:
    """Start at the left end and walk left (0) or right (1). Each step costs 1, so the best return is -7."""

    def __init__(self) -> None:
        self.cell = self.steps = 0

    def reset(self, *, seed: int | None = None) -> ResetReturn[Floats]:
        self.cell = self.steps = 0
        return np.eye(CELLS)[self.cell], {}

    def step(self, action: int) -> StepReturn[Floats]:
        self.cell = max(0, self.cell + (1 if action else -1))
        self.steps += 1
        return np.eye(CELLS)[self.cell], -1.0, self.cell == CELLS - 1, self.steps == 50, {}

    def close(self) -> None: ...


class Policy:
    """Walks right with a probability that is logistic in the observation."""

    def __init__(self, seed: Seed) -> None:
        self.rng = np.random.default_rng(seed)
        self.weights: Floats = np.zeros(CELLS)
        self.baseline = -50.0

    def right(self, obs: Floats) -> float:
        return 1.0 / (1.0 + float(np.exp(-(self.weights @ obs))))

    def __call__(self, obs: Floats) -> int:
        return int(self.rng.random() < self.right(obs))

    def learn(self, episode: list[Transition[Floats, int]], rate: float) -> float:
        total = sum(step.reward for step in episode)
        gradient = np.sum([(step.action - self.right(step.obs)) * step.obs for step in episode], axis=0)
        self.weights += rate * (total - self.baseline) * gradient
        self.baseline += 0.1 * (total - self.baseline)
        return total


def report(metrics: Metrics, weights: TensorType, device: DeviceType) -> None:
    print(f"{metrics} from weights of shape {tuple(weights.shape)} on {as_device(device)}")


def play(env: EnvLike[Floats, int], policy: PolicyFn[Floats, int]) -> list[Transition[Floats, int]]:
    episode: list[Transition[Floats, int]] = []
    obs, _ = env.reset()
    while True:
        action = policy(obs)
        step = as_step(env.step(action))
        episode.append(Transition(obs, action, step.reward, step.obs, step.terminated, step.truncated))
        if step.terminated or step.truncated:
            return episode
        obs = step.obs


def train(seed: Seed, rate: Schedule) -> None:
    policy, rate_at = Policy(derive_seed(seed)), as_schedule(rate)
    returns = [policy.learn(play(Corridor(), policy), rate_at(episode)) for episode in range(500)]
    report({"first returns": sum(returns[:5]) / 5, "last returns": sum(returns[-50:]) / 50}, policy.weights, "cpu")


if __name__ == "__main__":
    train(as_seed(0), [(0, 0.01), (500, 0.03)])
