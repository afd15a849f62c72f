"""Three-step returns, with each action chosen once and repeated twice by the loop itself."""

from collections import deque

import gymnasium as gym
import torch
from parts import chosen, descend, mlp, sample, seeded, tensor
from torch.distributions import Categorical
from torch.nn import functional

seeded()

env, network, memory, recent = gym.make("CartPole-v1"), mlp(4, 2), [], deque(maxlen=3)
optimizer = torch.optim.Adam(network.parameters())
obs, _ = env.reset(seed=0)
for step in range(160):
    if step % 2 == 0:
        action = int(Categorical(logits=network(tensor(obs))).sample())
    next_obs, reward, terminated, truncated, _ = env.step(action)
    recent.append((obs, action, reward))
    if len(recent) == 3:
        memory.append((*recent[0][:2], sum(0.9**k * row[2] for k, row in enumerate(recent)), next_obs, terminated))
    obs = next_obs
    if terminated or truncated:
        obs, _ = env.reset()
        recent.clear()
    if step >= 100:
        seen, taken, earned, later, terminal = sample(memory)
        goal = earned + 0.9**3 * (1 - terminal) * network(later).max(1).values.detach()
        descend(optimizer, functional.mse_loss(chosen(network(seen), taken), goal))
