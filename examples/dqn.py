"""Double DQN in torch, with a replay buffer, on one env with flat observations and discrete actions."""

import argparse
import copy
from dataclasses import dataclass

import gymnasium as gym
import numpy as np
import torch
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray
from torch import Tensor, nn
from typing_extensions import override

from rl_typing import (
    DeviceSpec,
    DiscreteAction,
    ReplayBatch,
    Schedule,
    Terminated,
    as_schedule,
    as_seed,
    check_same_shape,
    derive_seed,
)
from rl_typing.gym import TypedEnv, as_env, make, wrap
from rl_typing.pytorch import Module, as_torch_device

Floats = NDArray[np.float32]
# With `| float`, `env.step(action.item())` passes too.
Env = TypedEnv[Floats, DiscreteAction | float, Box, Discrete]


@dataclass(frozen=True)
class Config:
    env_id: str = "CartPole-v1"
    seed: int = 0
    device: DeviceSpec = "auto"
    epsilon: Schedule = ((0, 1.0), (8_000, 0.04))
    steps: int = 40_000
    render: bool = False


class QNetwork(Module):
    def __init__(self, inputs: int, actions: int) -> None:
        super().__init__()
        self.body = nn.Sequential(
            nn.Linear(inputs, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU(), nn.Linear(128, actions)
        )

    @override
    def forward(self, obs: Tensor) -> Tensor:
        scores: Tensor = self.body(obs)
        return scores


class ReplayBuffer:
    def __init__(self, capacity: int, inputs: int) -> None:
        self.obs, self.new_obs = np.zeros((capacity, inputs), np.float32), np.zeros((capacity, inputs), np.float32)
        self.actions = np.zeros(capacity, np.int64)
        self.rewards, self.terminateds = np.zeros(capacity, np.float32), np.zeros(capacity, np.float32)
        self.added = 0

    def add(self, obs: Floats, action: int, reward: float, new_obs: Floats, terminated: Terminated) -> None:
        row = self.added % len(self.obs)
        self.obs[row], self.actions[row], self.rewards[row] = obs, action, reward
        self.new_obs[row], self.terminateds[row] = new_obs, terminated
        self.added += 1

    def sample(self, rng: np.random.Generator, device: torch.device) -> ReplayBatch[Tensor]:
        rows = rng.integers(min(self.added, len(self.obs)), size=128)
        return {
            "obs": torch.as_tensor(self.obs[rows], device=device),
            "actions": torch.as_tensor(self.actions[rows], device=device),
            "rewards": torch.as_tensor(self.rewards[rows], device=device),
            "new_obs": torch.as_tensor(self.new_obs[rows], device=device),
            "terminateds": torch.as_tensor(self.terminateds[rows], device=device),
        }


def td_loss(online: QNetwork, target: QNetwork, batch: ReplayBatch[Tensor]) -> Tensor:
    with torch.no_grad():
        best = online(batch["new_obs"]).argmax(1, keepdim=True)
        next_values = target(batch["new_obs"]).gather(1, best).squeeze(1)
        targets = batch["rewards"] + 0.99 * (1 - batch["terminateds"]) * next_values
    values = online(batch["obs"]).gather(1, batch["actions"][:, None]).squeeze(1)
    check_same_shape(values=values, targets=targets)
    return (values - targets).square().mean()


def learn(env: Env, config: Config) -> None:
    device, epsilon_at = as_torch_device(config.device), as_schedule(config.epsilon)
    inputs, actions = env.observation_space.shape[0], int(env.action_space.n)
    online, buffer = QNetwork(inputs, actions).to(device), ReplayBuffer(50_000, inputs)
    target, optimizer = copy.deepcopy(online), torch.optim.Adam(online.parameters(), 1e-3)
    rng = np.random.default_rng(config.seed)
    returns: list[float] = []
    obs, _ = env.reset(seed=derive_seed(config.seed))
    for step in range(1, config.steps + 1):
        scores = online(torch.as_tensor(obs, dtype=torch.float32, device=device))
        action = int(rng.integers(actions) if rng.random() < epsilon_at(step) else scores.argmax())
        new_obs, reward, terminated, truncated, info = env.step(action)
        buffer.add(obs, action, float(reward), new_obs, terminated)
        obs = new_obs
        if terminated or truncated:
            returns.append(info["episode"]["r"])
            obs, _ = env.reset()
        if step >= 500 and step % 2 == 0:
            optimizer.zero_grad()
            td_loss(online, target, buffer.sample(rng, device)).backward()  # type: ignore[no-untyped-call]  # pyright: ignore[reportUnknownMemberType]
            optimizer.step()  # pyright: ignore[reportUnknownMemberType]
        if step % 200 == 0:
            target.load_state_dict(online.state_dict())
        if step % 500 == 0 and returns:
            print(f"step {step}: mean return of the last 20 episodes {np.mean(returns[-20:]):.1f}")


def train(config: Config) -> None:
    # torch leaves this function's argument untyped, and `backward` and an optimizer's `step`.
    torch.manual_seed(as_seed(config.seed))  # pyright: ignore[reportUnknownMemberType]
    env = as_env(make(config.env_id, render_mode="human" if config.render else None), Box, Discrete)
    env = wrap(env, gym.wrappers.RecordEpisodeStatistics)
    learn(env, config)
    env.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--env-id", default=Config.env_id)
    parser.add_argument("--seed", type=int, default=Config.seed)
    parser.add_argument("--device", default=Config.device)
    parser.add_argument("--steps", type=int, default=Config.steps)
    parser.add_argument("--render", action="store_true")
    train(Config(**vars(parser.parse_args())))
