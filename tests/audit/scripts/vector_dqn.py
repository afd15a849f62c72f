"""DQN in same-step mode, with random warm-up actions and a target network."""

import copy

import gymnasium as gym
import numpy as np
import torch
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from parts import chosen, descend, mlp, sample, seeded, tensor
from torch.nn import functional

seeded()

makers = [lambda: gym.make("CartPole-v1") for _ in range(2)]
envs = SyncVectorEnv(makers, autoreset_mode=AutoresetMode.SAME_STEP)
online = mlp(4, 2)
target = copy.deepcopy(online)
optimizer, memory = torch.optim.Adam(online.parameters()), []
obs, _ = envs.reset(seed=[1, 2])
for step in range(160):
    actions = np.random.randint(2, size=2) if step < 100 else online(tensor(obs)).argmax(1).numpy()
    next_obs, rewards, terminations, truncations, infos = envs.step(actions)
    led_to = next_obs.copy()
    if "final_obs" in infos:
        for index in np.flatnonzero(terminations | truncations):
            led_to[index] = infos["final_obs"][index]
    memory.extend(zip(obs, actions, rewards, led_to, terminations, strict=True))
    obs = next_obs
    if step >= 100:
        seen, taken, earned, later, terminal = sample(memory)
        with torch.no_grad():
            goal = earned + 0.99 * (1 - terminal) * target(later).max(1).values
        descend(optimizer, functional.mse_loss(chosen(online(seen), taken), goal))
    if step % 20 == 0:
        for weight, source in zip(target.parameters(), online.parameters(), strict=True):
            weight.data.copy_(source.data)
