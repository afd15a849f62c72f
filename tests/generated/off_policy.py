"""Q-learning from a replay buffer: DQN, double DQN, n-step DQN, twin critics and SAC."""

import copy

import numpy as np
import torch
from torch import nn
from torch.distributions import Normal

from .learner import Learner, mlp, tensor
from .options import CONTINUOUS

N_STEPS, ENTROPY_WEIGHT = 3, 0.2
WARM_UP_ROWS, UPDATES, BATCH = 150, 24, 48


class Dueling(nn.Module):
    def __init__(self, inputs):
        super().__init__()
        self.value, self.advantage = mlp(inputs, 1), mlp(inputs, 3)

    def forward(self, obs):
        advantages = self.advantage(obs)
        return self.value(obs) + advantages - advantages.mean(-1, keepdim=True)


class Twins(nn.Module):
    def __init__(self, inputs):
        super().__init__()
        self.first, self.second = mlp(inputs + 1, 1), mlp(inputs + 1, 1)

    def forward(self, obs, action):
        both = torch.cat([obs, action], -1)
        return self.first(both).squeeze(-1), self.second(both).squeeze(-1)


class OffPolicy(Learner):
    def __init__(self, options):
        super().__init__(options)
        self.is_continuous = options.target in CONTINUOUS
        if self.is_continuous:
            self.policy, self.critic = mlp(self.inputs, 1 + (options.target == "soft")), Twins(self.inputs)
        else:
            self.policy = self.critic = Dueling(self.inputs) if options.network == "dueling" else mlp(self.inputs, 3)
        self.lagged = self.copy_of_critic()
        trained = copy.deepcopy(self.policy) if self.mistake == "not-learning" else self.policy
        self.optimizer = torch.optim.Adam(trained.parameters(), 1e-2)
        self.critic_optimizer = (
            torch.optim.Adam(self.critic.parameters(), 1e-2) if self.is_continuous else self.optimizer
        )
        self.memory, self.windows = [], [[] for _ in range(self.collector.lanes)]

    def copy_of_critic(self):
        lagged = copy.deepcopy(self.critic)
        lagged.load_state_dict(self.critic.state_dict(), assign=self.mistake == "shared-target")
        return lagged

    def scores(self, obs):
        return self.call(self.policy, obs).float()

    def draw(self, obs):
        """Return continuous actions, and their entropy term."""
        if self.options.target == "twin":
            return self.scores(obs).tanh() + 0.1 * torch.randn(len(obs), 1), 0
        mean, log_std = self.scores(obs).chunk(2, -1)
        normal = Normal(mean, log_std.exp())
        drawn = normal.sample() if self.mistake == "sample-not-rsample" else normal.rsample()
        return drawn.tanh(), ENTROPY_WEIGHT * (normal.log_prob(drawn) - (1 - drawn.tanh() ** 2 + 1e-6).log()).sum(-1)

    @torch.no_grad()
    def act(self, obs):
        if self.is_continuous:
            return self.draw(tensor(obs))[0].clamp(-1, 1).numpy()
        best = self.scores(tensor(obs)).argmax(1).numpy()
        return np.where(self.rng.random(len(obs)) < 0.8, self.rng.integers(3, size=len(obs)), best)

    def remember(self, step):
        length = N_STEPS if self.options.target == "n-step" else 1
        terminal, ended = self.is_terminal(step.terminated, step.truncated), step.terminated | step.truncated
        runs_on = {"reset-obs-as-next": ~step.terminated, "wrong-mask": step.terminated}.get(self.mistake, 0 * ended)
        next_obs = self.collector.obs if self.mistake == "reset-obs-as-next" else step.next_obs
        for lane in np.flatnonzero(step.is_real | (self.mistake == "reset-step-trained")):
            window = self.windows[lane]
            window.append((step.obs[lane], step.action[lane], step.reward[lane]))
            while len(window) == length or (window and ended[lane] and not runs_on[lane]):
                rewards = sum(self.options.discount**k * each[2] for k, each in enumerate(window))
                weight = self.options.discount ** len(window) * (not terminal[lane])
                self.memory.append((*window.pop(0)[:2], rewards, next_obs[lane], weight))

    def next_values(self, obs):
        if self.is_continuous:
            actions, entropy_term = self.draw(obs)
            return self.raw(torch.minimum(*self.call(self.lagged, obs, actions))) - entropy_term
        values = self.raw(self.call(self.lagged, obs))
        if self.options.target == "double":
            return values.gather(1, self.scores(obs).argmax(1, keepdim=True))[:, 0]
        return values.amax(1)

    def update(self):
        rows = [self.memory[at] for at in self.rng.integers(len(self.memory), size=BATCH)]
        obs, actions, rewards, next_obs, weights = map(tensor, zip(*rows, strict=True))
        if self.mistake == "swapped-obs":
            obs, next_obs = next_obs, obs
        with torch.set_grad_enabled(self.mistake == "target-not-detached"):
            targets = self.scaled(rewards + weights * self.next_values(next_obs))
        if self.is_continuous:
            losses = [self.critic_loss(each, targets) for each in self.call(self.critic, obs, actions)]
        else:
            losses = [self.critic_loss(self.scores(obs).gather(1, actions.long()[:, None])[:, 0], targets)]
        self.descend(self.critic_optimizer, sum(losses))
        if self.is_continuous:
            actions, entropy_term = self.draw(obs)
            sign = -1 if self.mistake == "wrong-sign" else 1
            self.descend(self.optimizer, (entropy_term - sign * self.call(self.critic, obs, actions)[0]).mean())
        if self.options.around == "logging":
            with torch.no_grad():
                self.scores(obs)

    def train(self):
        for step in range(-WARM_UP_ROWS // self.collector.lanes, UPDATES):
            self.remember(self.collector.step(self.act(self.collector.seen())))
            if step >= 0:
                self.update()
            if step > 0 and step % 8 == 0:
                self.refresh()

    def refresh(self):
        if self.options.around == "fresh copies":
            self.lagged = self.copy_of_critic()
        else:
            self.lagged.load_state_dict(self.critic.state_dict())
        if self.options.around == "evaluation":
            self.evaluate()
