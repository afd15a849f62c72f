"""PPO with GAE and a clipped value loss, in same-step mode, on a network that is called through its methods."""

import gymnasium as gym
import numpy as np
import torch
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from parts import mlp, seeded, tensor
from torch import nn
from torch.distributions import Categorical

seeded()


def make_env():
    return gym.wrappers.RecordEpisodeStatistics(gym.make("CartPole-v1", max_episode_steps=18))


class Agent(nn.Module):
    def __init__(self):
        super().__init__()
        self.actor, self.critic = mlp(4, 2), mlp(4, 1)

    def value(self, obs):
        return self.critic(obs).squeeze(-1)

    def policy(self, obs):
        return Categorical(logits=self.actor(obs))


def rollout(obs):
    rows = []
    for _ in range(48):
        seen = tensor(obs)
        policy, value = agent.policy(seen), agent.value(seen)
        action = policy.sample()
        next_obs, reward, terminated, truncated, infos = envs.step(action.numpy())
        led_to = next_obs.copy()
        for index in np.flatnonzero(terminated | truncated):
            led_to[index] = infos["final_obs"][index]
        flags = tensor(terminated), tensor(truncated)
        rows.append((seen, action, policy.log_prob(action), value, tensor(reward), *flags, agent.value(tensor(led_to))))
        obs = next_obs
    return obs, map(torch.stack, zip(*rows, strict=True))


envs = SyncVectorEnv([make_env for _ in range(4)], autoreset_mode=AutoresetMode.SAME_STEP)
agent = Agent()
optimizer = torch.optim.Adam(agent.parameters(), 1e-3)
obs, _ = envs.reset(seed=0)
for _ in range(2):
    with torch.no_grad():
        obs, (seen, actions, old, values, rewards, terminal, cut, next_values) = rollout(obs)
    gains = rewards + 0.98 * (1 - terminal) * next_values - values
    for step in reversed(range(len(gains) - 1)):
        gains[step] += 0.98 * 0.9 * (1 - terminal[step]) * (1 - cut[step]) * gains[step + 1]
    seen, actions, old, values, gains = (each.flatten(0, 1) for each in (seen, actions, old, values, gains))
    returns = gains + values
    for batch in torch.cat([torch.randperm(len(seen)) for _ in range(2)]).chunk(8):
        policy, value = agent.policy(seen[batch]), agent.value(seen[batch])
        ratio, advantage = (policy.log_prob(actions[batch]) - old[batch]).exp(), gains[batch]
        policy_loss = -torch.min(ratio * advantage, ratio.clamp(0.8, 1.2) * advantage).mean()
        clipped = values[batch] + (value - values[batch]).clamp(-0.2, 0.2)
        value_loss = torch.max((value - returns[batch]) ** 2, (clipped - returns[batch]) ** 2).mean()
        optimizer.zero_grad()
        (policy_loss + 0.5 * value_loss - 0.01 * policy.entropy().mean()).backward()
        optimizer.step()
