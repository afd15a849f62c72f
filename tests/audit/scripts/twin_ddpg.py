"""DDPG with twin critics, on a vector env in same-step mode."""

import copy

import gymnasium as gym
import numpy as np
import torch
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from parts import descend, mlp, sample, seeded, tensor
from torch import nn
from torch.nn import functional

seeded()


class Critic(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = mlp(4, 1)

    def forward(self, obs, action):
        return self.body(torch.cat([obs, action], 1)).squeeze(1)


makers = [lambda: gym.make("Pendulum-v1", max_episode_steps=10)] * 2
envs = SyncVectorEnv(makers, autoreset_mode=AutoresetMode.SAME_STEP)
actor, critics, memory = mlp(3, 1), nn.ModuleList([Critic(), Critic()]), []
targets = copy.deepcopy(critics)
actor_optimizer, critic_optimizer = torch.optim.Adam(actor.parameters()), torch.optim.Adam(critics.parameters())
obs, _ = envs.reset(seed=0)
for step in range(60):
    with torch.no_grad():
        actions = (actor(tensor(obs)) + 0.3 * torch.randn(2, 1)).clamp(-2, 2).numpy()
    next_obs, rewards, terminations, truncations, infos = envs.step(actions)
    led_to = np.stack(infos["final_obs"]) if truncations.all() else next_obs
    memory.extend(zip(obs, actions, rewards, led_to, terminations, strict=True))
    obs = next_obs
    if step >= 45:
        seen, taken, earned, later, terminal = sample(memory, 48)
        with torch.no_grad():
            future = torch.minimum(*(target(later, actor(later)) for target in targets))
            goal = earned + 0.97 * (1 - terminal) * future
        descend(critic_optimizer, sum(functional.mse_loss(critic(seen, taken), goal) for critic in critics))
        descend(actor_optimizer, -critics[0](seen, actor(seen)).mean())
