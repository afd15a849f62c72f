"""REINFORCE with `sample`, and the score-function gradient of a critic that is not detached."""

import gymnasium as gym
import torch
from parts import descend, mlp, seeded, tensor
from torch.distributions import Normal
from torch.nn import functional

seeded()

env, actor, critic = gym.make("Pendulum-v1", max_episode_steps=20), mlp(3, 1), mlp(4, 1)
actor_optimizer, critic_optimizer = (torch.optim.Adam(part.parameters()) for part in (actor, critic))
for episode in range(8):
    (obs, _), rows, over = env.reset(seed=episode), [], False
    while not over:
        policy = Normal(actor(tensor(obs)), 1.0)
        action = policy.sample()
        next_obs, reward, terminated, truncated, _ = env.step(action.clamp(-2, 2).numpy())
        rows.append((tensor(obs), action, policy.log_prob(action).sum(), tensor(reward)))
        obs, over = next_obs, terminated or truncated
    seen, actions, log_probs, rewards = map(torch.stack, zip(*rows, strict=True))
    returns = rewards.flip(0).cumsum(0).flip(0)
    descend(actor_optimizer, -(log_probs * returns).mean())
    descend(critic_optimizer, functional.mse_loss(critic(torch.cat([seen, actions], 1)).squeeze(1), returns))
    policy = Normal(actor(seen), 1.0)
    fresh = policy.sample()
    descend(actor_optimizer, -(policy.log_prob(fresh) * critic(torch.cat([seen, fresh], 1))).mean())
