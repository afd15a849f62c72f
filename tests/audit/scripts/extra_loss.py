"""A policy in next-step mode, with room for one more loss on its replay buffer."""

import gymnasium as gym
import numpy as np
import torch
from gymnasium.vector import SyncVectorEnv
from parts import descend, mlp, sample, seeded, tensor
from torch import nn
from torch.distributions import Categorical
from torch.nn import functional

seeded()


def extra_loss(seen, taken, earned, later):
    return 0


envs, memory, ended = SyncVectorEnv([lambda: gym.make("CartPole-v1")] * 2), [], np.zeros(2, bool)
parts = actor, encoder, head, value, pair, other = nn.ModuleList(
    [mlp(4, 2), mlp(4, 16), mlp(16, 1), mlp(4, 1), mlp(4, 2), mlp(5, 1)]
)
optimizer = torch.optim.Adam(parts.parameters())
obs, _ = envs.reset(seed=0)
for step in range(120):
    actions = Categorical(logits=actor(tensor(obs))).sample().numpy()
    next_obs, rewards, terminations, truncations, _ = envs.step(actions)
    memory += [row for *row, skip in zip(obs, actions, rewards, next_obs, ended, strict=True) if not skip]
    obs, ended = next_obs, terminations | truncations
    if step >= 100:
        seen, taken, earned, later = sample(memory, 64)
        cloning = functional.cross_entropy(actor(seen), taken.long())
        descend(optimizer, cloning + extra_loss(seen, taken, earned, later))
