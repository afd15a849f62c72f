"""A recurrent policy in next-step mode, trained on whole sequences with a masked loss."""

import gymnasium as gym
import torch
from gymnasium.vector import SyncVectorEnv
from parts import descend, mlp, seeded, tensor
from torch import nn
from torch.distributions import Categorical

seeded()


def unroll(obs, starts, state):
    features, outputs = encoder(obs.flatten(0, 1)).unflatten(0, obs.shape[:2]), []
    for feature, start in zip(features, starts, strict=True):
        state = cell(feature, state * (1 - start[:, None]))
        outputs.append(state)
    return Categorical(logits=head(torch.stack(outputs))), state


envs = SyncVectorEnv([lambda: gym.make("CartPole-v1")] * 3)
parts = encoder, cell, head = nn.ModuleList([mlp(4, 8), nn.GRUCell(8, 8), nn.Linear(8, 2)])
optimizer, state, ended = torch.optim.Adam(parts.parameters()), torch.zeros(3, 8), torch.zeros(3)
obs, _ = envs.reset(seed=0)
for _ in range(6):
    first, rows = state, []
    for _ in range(24):
        with torch.no_grad():
            policy, state = unroll(tensor(obs)[None], ended[None], state)
        actions = policy.sample()[0]
        next_obs, rewards, terminations, truncations, _ = envs.step(actions.numpy())
        rows.append((tensor(obs), ended, actions, tensor(rewards)))
        obs, ended = next_obs, tensor(terminations | truncations)
    seen, ends, taken, earned = map(torch.stack, zip(*rows, strict=True))
    descend(optimizer, -(unroll(seen, ends, first)[0].log_prob(taken) * earned * (1 - ends)).mean())
