"""A world model and curiosity in next-step mode, which rightly have gradients at the next observation."""

import gymnasium as gym
import numpy as np
import torch
from gymnasium.vector import SyncVectorEnv
from parts import chosen, descend, mlp, sample, seeded, tensor
from torch import nn
from torch.distributions import Categorical
from torch.nn import functional

seeded()


def encode(obs):
    return encoder(obs)


envs, memory, ended = SyncVectorEnv([lambda: gym.make("CartPole-v1")] * 2), [], np.zeros(2, bool)
parts = encoder, dynamics, inverse, novelty, rewarder, head = nn.ModuleList(
    [mlp(4, 8), mlp(9, 8), mlp(16, 2), mlp(4, 5), mlp(4, 1), mlp(8, 2)]
)
optimizer, random_features = torch.optim.Adam(parts.parameters()), mlp(4, 5).requires_grad_(False)
obs, _ = envs.reset(seed=0)
for step in range(140):
    actions = Categorical(logits=head(encode(tensor(obs)))).sample().numpy()
    next_obs, rewards, terminations, truncations, _ = envs.step(actions)
    memory += [row for *row, skip in zip(obs, actions, rewards, next_obs, ended, strict=True) if not skip]
    obs, ended = next_obs, terminations | truncations
    if step >= 100:
        seen, taken, earned, later = sample(memory, 64)
        now, after = encode(seen), encode(later)
        loss = functional.mse_loss(now + dynamics(torch.cat([now, taken[:, None]], 1)), after)
        loss += functional.cross_entropy(inverse(torch.cat([now, after], 1)), taken.long())
        loss += functional.mse_loss(novelty(later), random_features(later)) + random_features(seen).mean()
        loss += functional.mse_loss(rewarder(later).squeeze(1), earned)
        descend(optimizer, loss + functional.mse_loss(chosen(head(now), taken), earned))
