"""PPO on CartPole with torch and a seeded vector env."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass

import gymnasium as gym
import numpy as np
import torch
from gae import gae
from numpy.typing import NDArray
from torch import Tensor, nn

from rl_typing import (
    Batch,
    DeviceSpec,
    DeviceType,
    Distribution,
    Schedule,
    VectorEnvLike,
    as_device,
    as_schedule,
    as_seed,
    derive_seeds,
)

Envs = VectorEnvLike[NDArray[np.float32], NDArray[np.int64]]


@dataclass(frozen=True)
class Config:
    seed: int = 0
    device: DeviceSpec = "auto"
    learning_rate: Schedule = ((0, 1e-3), (100_000, 1e-4))
    updates: int = 60
    num_envs: int = 8
    steps: int = 128


class Agent(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.actor, self.critic = (
            nn.Sequential(nn.Linear(4, 64), nn.Tanh(), nn.Linear(64, 64), nn.Tanh(), nn.Linear(64, outputs))
            for outputs in (2, 1)
        )

    def policy(self, obs: Tensor) -> Distribution[Tensor]:
        return torch.distributions.Categorical(logits=self.actor(obs))

    def value(self, obs: Tensor) -> Tensor:
        values: Tensor = self.critic(obs)
        return values.squeeze(-1)


def rollouts(envs: Envs, agent: Agent, steps: int, device: DeviceType) -> Iterator[Batch[Tensor]]:
    obs, _ = envs.reset()
    resetting = torch.zeros(1, envs.num_envs, device=device)
    while True:
        rows: list[list[Tensor]] = []
        with torch.no_grad():
            for _ in range(steps):
                seen = torch.as_tensor(obs, device=device)
                action = agent.policy(seen).sample()
                obs, reward, terminated, truncated, _ = envs.step(action.cpu().numpy())
                outcome = (reward, terminated, terminated | truncated)
                rows.append([seen, action, *(torch.as_tensor(x, dtype=torch.float32, device=device) for x in outcome)])
            seen, actions, rewards, terminateds, ended = (torch.stack(column) for column in zip(*rows, strict=True))
            values = agent.value(torch.cat([seen, torch.as_tensor(obs, device=device)[None]]))
            advantages = gae(rewards, values, terminateds, ended, torch.stack)
            log_probs = agent.policy(seen).log_prob(actions)
        # The step after an episode's end only resets the env, so there is nothing to learn from it.
        real, resetting = torch.cat([resetting, ended[:-1]]) == 0, ended[-1:]
        yield {
            "obs": seen[real],
            "actions": actions[real],
            "action_logp": log_probs[real],
            "advantages": advantages[real],
            "value_targets": (advantages + values[:-1])[real],
        }


def ppo_loss(agent: Agent, batch: Batch[Tensor], rows: Tensor) -> Tensor:
    if "action_logp" not in batch or "advantages" not in batch or "value_targets" not in batch:
        raise KeyError(f"PPO needs action_logp, advantages and value_targets, but the batch has {list(batch)}")
    obs, advantages = batch["obs"][rows], batch["advantages"][rows]
    advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
    policy = agent.policy(obs)
    ratio = (policy.log_prob(batch["actions"][rows]) - batch["action_logp"][rows]).exp()
    gain = torch.minimum(ratio * advantages, ratio.clamp(0.8, 1.2) * advantages)
    value_error = agent.value(obs) - batch["value_targets"][rows]
    return (0.5 * value_error.square() - gain - 0.01 * policy.entropy()).mean()


def train(config: Config) -> None:
    device, rate_at = as_device(config.device), as_schedule(config.learning_rate)
    # torch leaves this function's argument untyped, and the result of an optimizer's `step`.
    torch.manual_seed(as_seed(config.seed))  # pyright: ignore[reportUnknownMemberType]
    agent = Agent().to(device)
    optimizer = torch.optim.Adam(agent.parameters())
    cartpoles = gym.vector.SyncVectorEnv([lambda: gym.make("CartPole-v1")] * config.num_envs)
    envs = gym.wrappers.vector.RecordEpisodeStatistics(cartpoles)
    # Only the unwrapped env is typed to take a seed for each env. Later resets go on from these seeds.
    cartpoles.reset(seed=list(derive_seeds(config.seed, config.num_envs)))
    for update, batch in zip(range(config.updates), rollouts(envs, agent, config.steps, device), strict=False):
        optimizer.param_groups[0]["lr"] = rate_at(update * config.steps * config.num_envs)
        for _ in range(8):
            for rows in torch.randperm(len(batch["obs"]), device=device).chunk(4):
                optimizer.zero_grad()
                torch.autograd.backward(ppo_loss(agent, batch, rows))
                optimizer.step()  # pyright: ignore[reportUnknownMemberType]
        print(f"update {update + 1}: mean return of the last 100 episodes {np.mean(envs.return_queue):.1f}")
    envs.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=Config.seed)
    parser.add_argument("--device", default=Config.device)
    parser.add_argument("--updates", type=int, default=Config.updates)
    train(Config(**vars(parser.parse_args())))
