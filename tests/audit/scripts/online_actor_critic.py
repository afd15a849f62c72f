"""An actor and a critic that learn from each step as it comes."""

import gymnasium as gym
import numpy as np
import torch
from parts import descend, mlp, seeded, tensor
from torch.distributions import Categorical

seeded()

env = gym.wrappers.TransformReward(gym.wrappers.RecordEpisodeStatistics(gym.make("CartPole-v1")), np.sqrt)
actor, critic = mlp(4, 2), mlp(4, 1)
optimizer = torch.optim.SGD([*actor.parameters(), *critic.parameters()], 1e-3)
obs, _ = env.reset(seed=0)
for _ in range(150):
    policy = Categorical(logits=actor(tensor(obs)))
    action = policy.sample()
    new_obs, reward, terminated, truncated, _ = env.step(action.item())
    error = reward + 0.95 * (not terminated) * critic(tensor(new_obs)).detach() - critic(tensor(obs))
    descend(optimizer, error.square() - error.detach() * policy.log_prob(action))
    obs = new_obs
    if terminated or truncated:
        obs, _ = env.reset()
