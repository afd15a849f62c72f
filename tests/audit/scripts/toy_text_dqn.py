"""DQN on one-hot observations, which repeat, in next-step mode with the reset-only steps dropped."""

import gymnasium as gym
import numpy as np
import torch
from gymnasium.vector import SyncVectorEnv
from parts import chosen, descend, mlp, sample, seeded, tensor
from torch.distributions import Categorical
from torch.nn import functional

seeded()

envs = SyncVectorEnv([lambda: gym.wrappers.FlattenObservation(gym.make("FrozenLake-v1"))] * 2)
network, memory, ended = mlp(16, 4), [], np.zeros(2, bool)
optimizer = torch.optim.Adam(network.parameters())
obs, _ = envs.reset(seed=0)
for _ in range(100):
    actions = Categorical(logits=network(tensor(obs))).sample().numpy()
    next_obs, rewards, terminations, truncations, _ = envs.step(actions)
    memory += [row for *row, skip in zip(obs, actions, rewards, next_obs, terminations, ended, strict=True) if not skip]
    obs, ended = next_obs, terminations | truncations
    seen, taken, earned, later, terminal = sample(memory)
    goal = earned + 0.9 * (1 - terminal) * network(later).max(1).values.detach()
    descend(optimizer, functional.mse_loss(chosen(network(seen), taken), goal))
