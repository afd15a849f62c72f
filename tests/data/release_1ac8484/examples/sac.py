"""Soft actor-critic in torch, on one env with flat observations and bounded continuous actions."""

import argparse
import copy
import random
from dataclasses import dataclass

import gymnasium as gym
import numpy as np
import torch
from gymnasium.spaces import Box
from numpy.typing import NDArray
from torch import Tensor, nn
from typing_extensions import override

from rl_typing import DeviceSpec, ReplayBatch, Transition, as_seed, check_batch, check_same_shape, derive_seed
from rl_typing.gym import TypedEnv, as_env, make, wrap
from rl_typing.pytorch import Module, Normal, as_torch_device

Floats = NDArray[np.float32]
Env = TypedEnv[Floats, Floats, Box, Box]


@dataclass(frozen=True)
class Config:
    env_id: str = "Pendulum-v1"
    seed: int = 0
    device: DeviceSpec = "auto"
    steps: int = 8_000
    temperature: float = 0.1


def mlp(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU(), nn.Linear(128, outputs))


class Actor(Module):
    def __init__(self, inputs: int, actions: int) -> None:
        super().__init__()
        self.body = mlp(inputs, 2 * actions)

    @override
    def forward(self, obs: Tensor) -> tuple[Tensor, Tensor]:
        """Return actions from -1 to 1, and their log-probabilities."""
        mean, log_std = torch.chunk(self.body(obs), 2, -1)
        normal = Normal(mean, log_std.clamp(-5, 2).exp())
        draw = normal.rsample()
        action = draw.tanh()
        log_prob = normal.log_prob(draw) - torch.log(1 - action.square() + 1e-6)
        return action, log_prob.sum(-1)


class Critics(Module):
    def __init__(self, inputs: int, actions: int) -> None:
        super().__init__()
        self.first, self.second = mlp(inputs + actions, 1), mlp(inputs + actions, 1)

    @override
    def forward(self, obs: Tensor, action: Tensor) -> tuple[Tensor, Tensor]:
        both = torch.cat([obs, action], -1)
        return torch.squeeze(self.first(both), -1), torch.squeeze(self.second(both), -1)


def sample(memory: list[Transition[Floats, Floats]], device: torch.device) -> ReplayBatch[Tensor]:
    columns = zip(*random.choices(memory, k=128), strict=True)
    obs, actions, rewards, new_obs, terminateds, _ = (
        torch.as_tensor(np.array(column, np.float32), device=device) for column in columns
    )
    return {"obs": obs, "actions": actions, "rewards": rewards, "new_obs": new_obs, "terminateds": terminateds}


def critic_loss(actor: Actor, critics: Critics, targets: Critics, batch: ReplayBatch[Tensor], alpha: float) -> Tensor:
    check_batch(batch)
    with torch.no_grad():
        next_action, log_prob = actor(batch["new_obs"])
        next_value = torch.minimum(*targets(batch["new_obs"], next_action)) - alpha * log_prob
        target = batch["rewards"] + 0.99 * (1 - batch["terminateds"]) * next_value
    first, second = critics(batch["obs"], batch["actions"])
    check_same_shape(first=first, second=second, target=target)
    return ((first - target).square() + (second - target).square()).mean()


def actor_loss(actor: Actor, critics: Critics, obs: Tensor, alpha: float) -> Tensor:
    action, log_prob = actor(obs)
    return (alpha * log_prob - torch.minimum(*critics(obs, action))).mean()


def descend(optimizer: torch.optim.Optimizer, loss: Tensor) -> None:
    optimizer.zero_grad()
    loss.backward()  # type: ignore[no-untyped-call]  # pyright: ignore[reportUnknownMemberType]
    optimizer.step()


def learn(env: Env, config: Config) -> None:
    device = as_torch_device(config.device)
    inputs, actions = env.observation_space.shape[0], env.action_space.shape[0]
    actor, critics = Actor(inputs, actions).to(device), Critics(inputs, actions).to(device)
    targets = copy.deepcopy(critics)
    actor_optimizer, critic_optimizer = (torch.optim.Adam(net.parameters(), 1e-3) for net in (actor, critics))
    memory: list[Transition[Floats, Floats]] = []
    obs, _ = env.reset(seed=derive_seed(config.seed))
    for step in range(1, config.steps + 1):
        drawn, _ = actor(torch.as_tensor(obs, dtype=torch.float32, device=device))
        action = drawn.detach().cpu().numpy()
        new_obs, reward, terminated, truncated, info = env.step(action)
        memory.append(Transition(obs, action, float(reward), new_obs, terminated, truncated))
        obs = new_obs
        if terminated or truncated:
            print(f"step {step}: return {info['episode']['r']:.1f}")
            obs, _ = env.reset()
        if step >= 400:
            batch = sample(memory, device)
            descend(critic_optimizer, critic_loss(actor, critics, targets, batch, config.temperature))
            descend(actor_optimizer, actor_loss(actor, critics, batch["obs"], config.temperature))
            with torch.no_grad():
                for target, weight in zip(targets.parameters(), critics.parameters(), strict=True):
                    target.lerp_(weight, 0.01)


def train(config: Config) -> None:
    random.seed(config.seed)
    # torch leaves this function's argument untyped, and `backward`.
    torch.manual_seed(as_seed(config.seed))  # pyright: ignore[reportUnknownMemberType]
    env = as_env(make(config.env_id), Box, Box)
    env = wrap(env, gym.wrappers.RecordEpisodeStatistics)
    env = wrap(env, gym.wrappers.TransformReward, lambda reward: 0.5 * float(reward))
    env = wrap(env, gym.wrappers.RescaleAction, np.float32(-1), np.float32(1))
    learn(env, config)
    env.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--env-id", default=Config.env_id)
    parser.add_argument("--seed", type=int, default=Config.seed)
    parser.add_argument("--device", default=Config.device)
    parser.add_argument("--steps", type=int, default=Config.steps)
    train(Config(**vars(parser.parse_args())))
