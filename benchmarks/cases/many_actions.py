"""Double DQN on a game with as many actions as chess has, which makes each row of Q-values large."""

import copy
from typing import Any

import gymnasium as gym
import numpy as np
import torch
from torch import nn

ACTIONS, FEATURES, WARM_UP, STEPS = 4672, 8, 3000, 6000


class Game(gym.Env[Any, Any]):
    observation_space = gym.spaces.Box(-np.inf, np.inf, (FEATURES,))
    action_space = gym.spaces.Discrete(ACTIONS)

    def reset(self, *, seed: int | None = None, options: object = None) -> Any:
        super().reset(seed=seed)
        return self.np_random.standard_normal(FEATURES, np.float32), {}

    def step(self, action: object) -> Any:
        return self.reset()[0], self.np_random.normal(), self.np_random.random() < 0.01, False, {}


env, online = Game(), nn.Sequential(nn.Linear(FEATURES, 16), nn.ReLU(), nn.Linear(16, ACTIONS))
target, optimizer, memory = copy.deepcopy(online), torch.optim.Adam(online.parameters()), []
obs, _ = env.reset(seed=0)
for step in range(STEPS):
    action = int(online(torch.as_tensor(obs)).argmax())
    next_obs, reward, terminated, _, _ = env.step(action)
    memory.append((obs, [action], [reward], next_obs, [terminated]))
    obs = env.reset()[0] if terminated else next_obs
    if step > WARM_UP and step % 20 == 0:
        rows = [memory[at] for at in np.random.randint(step, size=256)]
        seen, taken, earned, later, ended = (torch.as_tensor(np.array(column)) for column in zip(*rows, strict=True))
        with torch.no_grad():
            goal = earned.float() + 0.99 * ~ended * target(later).gather(1, online(later).argmax(1, keepdim=True))
        optimizer.zero_grad()
        nn.functional.mse_loss(online(seen).gather(1, taken), goal).backward()
        optimizer.step()
