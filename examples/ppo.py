"""PPO in torch, on a vector env with flat observations and discrete actions."""

import argparse
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import gymnasium as gym
import numpy as np
import torch
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray
from torch import Tensor, nn
from typing_extensions import override

from rl_typing import (
    DeviceSpec,
    RolloutBatch,
    Schedule,
    Terminations,
    Truncations,
    as_schedule,
    as_seed,
    as_vector_step,
    check_batch,
    check_same_shape,
    derive_seeds,
)
from rl_typing.gym import TypedVectorEnv, as_vector_env, make
from rl_typing.pytorch import Categorical, Module, as_torch_device

Floats = NDArray[np.float32]
Envs = TypedVectorEnv[Floats, NDArray[np.int64], Box, Discrete]


@dataclass(frozen=True)
class Config:
    env_id: str = "CartPole-v1"
    seed: int = 0
    device: DeviceSpec = "auto"
    learning_rate: Schedule = ((0, 1e-3), (100_000, 1e-4))
    updates: int = 60
    num_envs: int = 8
    steps: int = 128


class Agent(Module):
    def __init__(self, inputs: int, actions: int) -> None:
        super().__init__()
        self.actor, self.critic = (
            nn.Sequential(nn.Linear(inputs, 64), nn.Tanh(), nn.Linear(64, 64), nn.Tanh(), nn.Linear(64, outputs))
            for outputs in (actions, 1)
        )

    @override
    def forward(self, obs: Tensor) -> Categorical:
        return Categorical(logits=self.actor(obs))

    def value(self, obs: Tensor) -> Tensor:
        return torch.squeeze(self.critic(obs), -1)


class Outcomes:
    """What each step of a rollout led to."""

    def __init__(self) -> None:
        self.rows: list[Tensor] = []

    def add(self, rewards: NDArray[np.floating], terminations: Terminations, truncations: Truncations) -> None:
        self.rows.append(torch.tensor(np.stack([rewards, terminations, truncations]), dtype=torch.float32))

    def advantages(self, values: Tensor, next_values: Tensor) -> Tensor:
        rewards, terminated, truncated = torch.stack(self.rows, 1).to(values.device).unbind()
        advantages = rewards + 0.99 * (1 - terminated) * next_values - values
        for step in reversed(range(len(advantages) - 1)):
            advantages[step] += 0.99 * 0.95 * (1 - terminated[step]) * (1 - truncated[step]) * advantages[step + 1]
        return advantages


def rollouts(
    envs: Envs, agent: Agent, config: Config, device: torch.device, returns: deque[float]
) -> Iterator[RolloutBatch[Tensor]]:
    obs, _ = envs.reset(seed=derive_seeds(config.seed, envs.num_envs))
    while True:
        outcomes = Outcomes()
        rows: list[tuple[Tensor, ...]] = []
        with torch.no_grad():
            for _ in range(config.steps):
                seen = torch.as_tensor(obs, dtype=torch.float32, device=device)
                policy = agent(seen)
                action = policy.sample()
                result = envs.step(action.cpu().numpy())
                obs, rewards, terminations, truncations, infos = result
                outcomes.add(rewards, terminations, truncations)
                led_to = torch.as_tensor(as_vector_step(result).next_obs, dtype=torch.float32, device=device)
                rows.append((seen, action, policy.log_prob(action), led_to))
                if "final_info" in infos:
                    returns.extend(infos["final_info"]["episode"]["r"][infos["_final_info"]])
            seen, actions, log_probs, led_to = (torch.stack(column) for column in zip(*rows, strict=True))
            values = agent.value(seen)
            advantages = outcomes.advantages(values, agent.value(led_to))
        yield {
            "obs": seen.flatten(0, 1),
            "actions": actions.flatten(0, 1),
            "action_logp": log_probs.flatten(0, 1),
            "vf_preds": values.flatten(0, 1),
            "advantages": advantages.flatten(0, 1),
            "value_targets": (advantages + values).flatten(0, 1),
        }


def ppo_loss(agent: Agent, batch: RolloutBatch[Tensor], rows: Tensor) -> Tensor:
    obs, advantages = batch["obs"][rows], batch["advantages"][rows]
    advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
    policy = agent(obs)
    ratio = (policy.log_prob(batch["actions"][rows]) - batch["action_logp"][rows]).exp()
    gain = torch.minimum(ratio * advantages, ratio.clamp(0.8, 1.2) * advantages)
    value_error = agent.value(obs) - batch["value_targets"][rows]
    check_same_shape(gain=gain, value_error=value_error)
    return (0.5 * value_error.square() - gain - 0.01 * policy.entropy()).mean()


def make_env(env_id: str) -> gym.Env[Any, Any]:
    return gym.wrappers.RecordEpisodeStatistics(make(env_id))


def train(config: Config) -> None:
    device, rate_at = as_torch_device(config.device), as_schedule(config.learning_rate)
    # torch leaves this function's argument untyped, and `backward` and an optimizer's `step`.
    torch.manual_seed(as_seed(config.seed))  # pyright: ignore[reportUnknownMemberType]
    makers = [lambda: make_env(config.env_id)] * config.num_envs
    vector = gym.vector.SyncVectorEnv(makers, autoreset_mode=gym.vector.AutoresetMode.SAME_STEP)
    envs = as_vector_env(vector, Box, Discrete, autoreset=gym.vector.AutoresetMode.SAME_STEP)
    agent = Agent(envs.single_observation_space.shape[0], int(envs.single_action_space.n)).to(device)
    optimizer = torch.optim.Adam(agent.parameters())
    returns: deque[float] = deque(maxlen=100)
    for update, batch in zip(range(config.updates), rollouts(envs, agent, config, device, returns), strict=False):
        (size,) = check_batch(batch)
        optimizer.param_groups[0]["lr"] = rate_at(update * size)
        for _ in range(8):
            for rows in torch.randperm(size, device=device).chunk(4):
                optimizer.zero_grad()
                ppo_loss(agent, batch, rows).backward()  # type: ignore[no-untyped-call]  # pyright: ignore[reportUnknownMemberType]
                optimizer.step()  # pyright: ignore[reportUnknownMemberType]
        print(f"update {update + 1}: mean return of the last 100 episodes {sum(returns) / max(len(returns), 1):.1f}")
    envs.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--env-id", default=Config.env_id)
    parser.add_argument("--seed", type=int, default=Config.seed)
    parser.add_argument("--device", default=Config.device)
    parser.add_argument("--updates", type=int, default=Config.updates)
    train(Config(**vars(parser.parse_args())))
