"""What the scripts share."""

import random

import numpy as np
import torch
from torch import nn


def seeded():
    random.seed(0)
    np.random.seed(0)
    torch.manual_seed(0)


def mlp(inputs, outputs):
    return nn.Sequential(nn.Linear(inputs, 32), nn.Tanh(), nn.Linear(32, outputs))


def tensor(value):
    return torch.as_tensor(np.array(value), dtype=torch.float32)


def sample(memory, size=32):
    return [tensor(column) for column in zip(*random.choices(memory, k=size), strict=True)]


def descend(optimizer, loss):
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()


def chosen(scores, actions):
    return scores.gather(1, actions.long()[:, None]).squeeze(1)


def transitions(env, network, steps=200):
    """Yield each step of an epsilon-greedy agent on one env."""
    env.action_space.seed(0)
    obs, _ = env.reset(seed=0)
    for _ in range(steps):
        action = env.action_space.sample() if random.random() < 0.5 else int(network(tensor(obs)).argmax())
        next_obs, reward, terminated, truncated, _ = env.step(action)
        yield obs, action, reward, next_obs, terminated
        obs = env.reset()[0] if terminated or truncated else next_obs
