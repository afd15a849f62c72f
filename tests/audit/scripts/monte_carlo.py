"""REINFORCE with a baseline, which is called at every step and trained once the episode is over."""

import gymnasium as gym
import torch
from parts import descend, mlp, seeded, tensor
from torch.distributions import Normal

seeded()

env, actor, critic = gym.make("Pendulum-v1", max_episode_steps=24), mlp(3, 1), mlp(3, 1)
optimizer = torch.optim.Adam([*actor.parameters(), *critic.parameters()])
for episode in range(8):
    (obs, _), rows, over = env.reset(seed=episode), [], False
    while not over:
        policy, value = Normal(actor(tensor(obs)), 0.5), critic(tensor(obs))[0]
        action = policy.sample()
        obs, reward, terminated, truncated, _ = env.step(action.numpy())
        rows.append((policy.log_prob(action).sum(), value, tensor(reward)))
        over = terminated or truncated
    log_probs, values, rewards = map(torch.stack, zip(*rows, strict=True))
    returns, tail = torch.zeros(len(rows)), critic(tensor(obs)).item()
    for step in reversed(range(len(rows))):
        returns[step] = tail = rewards[step] + 0.9 * tail
    errors = returns - values
    descend(optimizer, errors.square().mean() - (log_probs * errors.detach()).mean())
