"""Gradient accumulation over three batches, with the gradients zeroed in place."""

import gymnasium as gym
import torch
from parts import chosen, mlp, sample, seeded, transitions
from torch.nn import functional

seeded()

network, memory = mlp(4, 2), []
optimizer = torch.optim.Adam(network.parameters())
for step, transition in enumerate(transitions(gym.make("CartPole-v1"), network, 120)):
    memory.append(transition)
    if step >= 80:
        seen, taken, earned, later, terminal = sample(memory)
        goal = earned + 0.99 * (1 - terminal) * network(later).max(1).values.detach()
        functional.mse_loss(chosen(network(seen), taken), goal).backward()
        if step % 3 == 0:
            optimizer.step()
            optimizer.zero_grad(set_to_none=False)
