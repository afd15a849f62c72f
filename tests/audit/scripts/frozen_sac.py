"""SAC whose critics are frozen while the actor learns, on an env that repeats each action."""

import copy

import gymnasium as gym
import torch
from parts import descend, mlp, sample, seeded, tensor
from torch import nn
from torch.distributions import Normal

seeded()


class Repeat(gym.Wrapper):
    def step(self, action):
        total = 0
        for _ in range(4):
            obs, reward, terminated, truncated, info = self.env.step(action)
            total += reward
            if terminated or truncated:
                break
        return obs, total, terminated, truncated, info


def act(obs):
    mean, log_std = actor(obs).chunk(2, -1)
    normal = Normal(mean, log_std.exp())
    draw = normal.rsample()
    return 2 * draw.tanh(), (normal.log_prob(draw) - (1 - draw.tanh() ** 2 + 1e-6).log()).sum(-1)


def value(networks, obs, action):
    return [network(torch.cat([obs, action], -1)).squeeze(-1) for network in networks]


env = gym.wrappers.RecordEpisodeStatistics(Repeat(gym.make("Pendulum-v1", max_episode_steps=32)))
actor, critics, memory = mlp(3, 2), nn.ModuleList([mlp(4, 1), mlp(4, 1)]), []
targets = copy.deepcopy(critics)
actor_optimizer, critic_optimizer = (torch.optim.Adam(part.parameters()) for part in (actor, critics))
obs, _ = env.reset(seed=0)
for step in range(80):
    action = act(tensor(obs))[0].detach().numpy()
    next_obs, reward, terminated, truncated, info = env.step(action)
    memory.append((obs, action, reward, next_obs, terminated))
    obs = env.reset()[0] if terminated or truncated else next_obs
    if step >= 60:
        seen, taken, earned, later, terminal = sample(memory)
        with torch.no_grad():
            next_action, log_prob = act(later)
            future = torch.minimum(*value(targets, later, next_action)) - 0.2 * log_prob
            goal = earned + 0.99 * (1 - terminal) * future
        descend(critic_optimizer, sum((each - goal).square().mean() for each in value(critics, seen, taken)))
        critics.requires_grad_(False)
        fresh, log_prob = act(seen)
        descend(actor_optimizer, (0.2 * log_prob - torch.minimum(*value(critics, seen, fresh))).mean())
        critics.requires_grad_(True)
