"""A2C on a dict of an image and a vector, which learns from the very calls that acted."""

import gymnasium as gym
import numpy as np
import torch
from gymnasium.vector import SyncVectorEnv
from parts import descend, seeded, tensor
from torch import nn
from torch.distributions import Categorical

seeded()


class Dots(gym.Env):
    observation_space = gym.spaces.Dict(
        image=gym.spaces.Box(0, 255, (6, 6, 3), np.uint8), goal=gym.spaces.Box(0, 1, (2,))
    )
    action_space = gym.spaces.Discrete(3)

    def observe(self):
        return {"image": self.np_random.integers(256, size=(6, 6, 3), dtype=np.uint8), "goal": self.goal.copy()}

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.goal = self.np_random.random(2, np.float32)
        return self.observe(), {}

    def step(self, action):
        return self.observe(), float(action), self.np_random.random() < 0.15, False, {}


class Agent(nn.Module):
    def __init__(self):
        super().__init__()
        self.eyes, self.head = nn.Sequential(nn.Conv2d(3, 2, 3), nn.ReLU(), nn.Flatten()), nn.Linear(34, 4)

    def forward(self, image, goal):
        output = self.head(torch.cat([self.eyes(image), goal], 1))
        return output[:, :3], output[:, 3]


envs = gym.wrappers.vector.RecordEpisodeStatistics(SyncVectorEnv([Dots] * 3))
agent = Agent()
optimizer = torch.optim.RMSprop(agent.parameters())
obs, _ = envs.reset(seed=0)
real = torch.ones(3)
for _ in range(12):
    loss = 0
    for _ in range(5):
        scores, values = agent(tensor(obs["image"]).permute(0, 3, 1, 2) / 255, tensor(obs["goal"]))
        policy = Categorical(logits=scores)
        actions = policy.sample()
        obs, rewards, terminations, truncations, infos = envs.step(actions.numpy())
        errors = tensor(rewards) - values
        loss += (real * (errors**2 - errors.detach() * policy.log_prob(actions))).mean()
        real = tensor(~(terminations | truncations))
    descend(optimizer, loss)
