"""DQN by episodes, with the terminal rows left out of the targets, and evaluation on a fixed seed."""

import random
from collections import deque

import gymnasium as gym
import torch
from parts import sample, seeded, tensor
from torch import nn
from torch.nn import functional

seeded()


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(4, 32), nn.Linear(32, 2)

    def forward(self, x):
        return self.second(self.first(x).relu())


def learn():
    states, actions, rewards, next_states, terminal = sample(memory, 64)
    future = torch.zeros(64)
    future[terminal == 0] = target_net(next_states[terminal == 0]).max(1).values.detach()
    expected = rewards + 0.9 * future
    loss = functional.smooth_l1_loss(policy_net(states).gather(1, actions.long()[:, None]), expected[:, None])
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()


def evaluate():
    for _ in range(3):
        (seen, _), over = env.reset(seed=0), False
        while not over:
            with torch.no_grad():
                seen, _, *flags, _ = env.step(int(policy_net(tensor(seen)).argmax()))
            over = any(flags)


env = gym.make("CartPole-v1", max_episode_steps=15)
policy_net, target_net, memory = Net(), Net(), deque(maxlen=1000)
optimizer = torch.optim.AdamW(policy_net.parameters())
env.reset(seed=0)
for episode in range(14):
    state, _ = env.reset()
    for _ in range(40):
        greedy = policy_net(tensor(state)[None]).argmax().item()
        action = greedy if random.random() < 0.2 else random.randrange(2)
        next_state, reward, terminated, truncated, info = env.step(action)
        memory.append((state, action, reward, next_state, terminated))
        state = next_state
        if episode >= 8:
            learn()
        if info.get("is_success") or terminated or truncated:
            break
    target_net.load_state_dict(policy_net.state_dict())
    if episode % 4 == 0:
        evaluate()
