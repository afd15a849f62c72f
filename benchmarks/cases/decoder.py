"""A world model whose image decoder is called 40 times between two steps."""

import gymnasium as gym
import numpy as np
import torch
from torch import nn

env = gym.make("Pendulum-v1")
decoder = nn.Sequential(nn.Linear(3, 8), nn.ReLU(), nn.Linear(8, 3 * 96 * 96))
optimizer = torch.optim.Adam(decoder.parameters())
seen = [env.reset(seed=0)[0]]
for step in range(132):
    seen.append(env.step(env.action_space.sample())[0])
    if step >= 128:
        optimizer.zero_grad()
        for _ in range(40):
            decoder(torch.as_tensor(np.stack(seen[-128:]))).square().mean().backward()
        optimizer.step()
