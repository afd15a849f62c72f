"""One batch that holds both observations, as in CrossQ."""

import gymnasium as gym
import torch
from parts import chosen, descend, mlp, sample, seeded, transitions
from torch.nn import functional

seeded()

network, memory = mlp(4, 2), []
optimizer = torch.optim.Adam(network.parameters())
for step, transition in enumerate(transitions(gym.make("CartPole-v1"), network, 120)):
    memory.append(transition)
    if step >= 80:
        seen, taken, earned, later, terminal = sample(memory)
        now, future = network(torch.cat([seen, later])).chunk(2)
        goal = earned + 0.99 * (1 - terminal) * future.max(1).values.detach()
        descend(optimizer, functional.mse_loss(chosen(now, taken), goal))
