"""Several trainings from one seed, each with a frame stack of its own."""

from collections import deque

import gymnasium as gym
import numpy as np
import torch
from parts import descend, mlp, seeded, tensor
from torch.distributions import Categorical

seeded()

for rate in (1e-2, 1e-3, 1e-4, 1e-5):
    network, frames = mlp(8, 2), deque([np.zeros(4)] * 2, maxlen=2)
    optimizer, env = torch.optim.SGD(network.parameters(), rate), gym.make("CartPole-v1")
    obs, _ = env.reset(seed=0)
    for _ in range(60):
        frames.append(obs)
        policy = Categorical(logits=network(tensor(frames).flatten()))
        action = policy.sample()
        obs, reward, terminated, truncated, _ = env.step(int(action))
        descend(optimizer, -reward * policy.log_prob(action))
        if terminated or truncated:
            obs, _ = env.reset()
