"""A network and its target that share an encoder, and a twin for acting that shares their memory."""

import copy

import gymnasium as gym
import torch
from parts import chosen, descend, mlp, sample, seeded, transitions
from torch import nn
from torch.nn import functional

seeded()

encoder, head = mlp(4, 8), nn.Linear(8, 2)
online, target = nn.Sequential(encoder, head), nn.Sequential(encoder, copy.deepcopy(head))
acting = copy.deepcopy(online)
acting.load_state_dict(online.state_dict(), assign=True)

network, memory = acting, []
optimizer = torch.optim.Adam(online.parameters())
for step, transition in enumerate(transitions(gym.make("CartPole-v1"), network, 120)):
    memory.append(transition)
    if step >= 80:
        seen, taken, earned, later, terminal = sample(memory)
        with torch.no_grad():
            goal = earned + 0.99 * (1 - terminal) * target(later).max(1).values
        descend(optimizer, functional.mse_loss(chosen(online(seen), taken), goal))
