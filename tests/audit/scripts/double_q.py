"""Double Q-learning with two networks that take turns, and no target network."""

import gymnasium as gym
import torch
from parts import chosen, descend, mlp, sample, seeded, transitions
from torch.nn import functional

seeded()

other = mlp(4, 2)
network, memory = mlp(4, 2), []
optimizer = torch.optim.Adam([*network.parameters(), *other.parameters()])
for step, transition in enumerate(transitions(gym.make("CartPole-v1"), network, 120)):
    memory.append(transition)
    if step >= 80:
        seen, taken, earned, later, terminal = sample(memory)
        learner, judge = (network, other) if step % 2 else (other, network)
        future = chosen(judge(later), learner(later).argmax(1)).detach()
        descend(optimizer, functional.mse_loss(chosen(learner(seen), taken), earned + 0.99 * (1 - terminal) * future))
