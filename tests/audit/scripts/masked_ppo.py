"""PPO in next-step mode, with a loss masked at the reset-only step and a bootstrap with no gradient."""

import gymnasium as gym
import numpy as np
import torch
from gymnasium.vector import SyncVectorEnv
from parts import mlp, seeded, tensor
from torch import nn
from torch.distributions import Categorical

seeded()


def make_env():
    env = gym.wrappers.RecordEpisodeStatistics(gym.make("CartPole-v1"))
    return gym.wrappers.NormalizeReward(env)


class Agent(nn.Module):
    def __init__(self):
        super().__init__()
        self.trunk, self.actor, self.critic = mlp(4, 16), nn.Linear(16, 2), nn.Linear(16, 1)

    def judge(self, obs):
        hidden = self.trunk(obs)
        return Categorical(logits=self.actor(hidden)), self.critic(hidden).squeeze(-1)


envs = SyncVectorEnv([make_env for _ in range(4)])
agent = Agent()
optimizer = torch.optim.Adam(agent.parameters())
obs, _ = envs.reset(seed=0)
ended, returns = np.zeros(4, bool), []
for _ in range(3):
    rows = []
    with torch.no_grad():
        for _ in range(40):
            policy, value = agent.judge(tensor(obs))
            action = policy.sample()
            next_obs, reward, terminated, truncated, infos = envs.step(action.numpy())
            rows.append((obs, action, policy.log_prob(action), value, reward, terminated, ~ended))
            if "episode" in infos:
                returns.append(infos["episode"]["r"].max())
            obs, ended = next_obs, terminated | truncated
        seen, actions, old, values, rewards, terminal, real = (
            tensor([np.asarray(x) for x in column]) for column in zip(*rows, strict=True)
        )
        targets = rewards + 0.99 * (1 - terminal) * torch.cat([values[1:], agent.judge(tensor(obs))[1][None]])
    seen, actions, old, values, targets, real = (x.flatten(0, 1) for x in (seen, actions, old, values, targets, real))
    for batch in torch.randperm(160).chunk(4):
        policy, value = agent.judge(seen[batch])
        gain = (policy.log_prob(actions[batch]) - old[batch]).exp().clamp(0.8, 1.2) * (targets - values)[batch]
        losses = (value - targets[batch]) ** 2 - gain - 0.01 * policy.entropy()
        optimizer.zero_grad()
        (losses * real[batch]).mean().backward()
        optimizer.step()
