"""What the two generated trainers share."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from .envs import HORIZON, Collector, make_one


def mlp(inputs, outputs):
    return nn.Sequential(nn.Linear(inputs, 16), nn.Tanh(), nn.Linear(16, outputs))


def tensor(value):
    return torch.as_tensor(np.array(value), dtype=torch.float32)


class Learner:
    def __init__(self, options):
        torch.manual_seed(options.seed)
        self.options, self.mistake, self.rng = options, options.mistake, np.random.default_rng(options.seed)
        self.collector = Collector(options)
        self.inputs = self.collector.obs.shape[1]
        # Those of a running value normaliser.
        self.mean, self.spread = 0.0, 1.0

    def call(self, network, *inputs):
        with torch.autocast("cpu", torch.bfloat16, enabled=self.options.dtype == "bfloat16"):
            return network.forward(*inputs) if self.options.network == "by forward" else network(*inputs)

    def is_terminal(self, terminated, truncated):
        """Return the flag that stops a bootstrap. With a clock, the horizon is part of the task."""
        if self.mistake == "wrong-mask":
            return truncated & ~terminated & (self.options.clock != "none")
        is_part_of_task = self.options.clock != "none" or self.mistake == "time-limit-as-terminal"
        return terminated | (truncated & is_part_of_task)

    def raw(self, values):
        return values.float() * self.spread + self.mean if self.options.scaling == "running" else values.float()

    def scaled(self, targets):
        mean, spread = targets.mean().item(), targets.std().item() + 1e-3
        if self.options.scaling == "running":
            self.mean, self.spread = 0.7 * self.mean + 0.3 * mean, 0.7 * self.spread + 0.3 * spread
            return (targets - self.mean) / self.spread
        return (targets - mean) / spread if self.options.scaling == "each batch" else targets

    def critic_loss(self, values, targets):
        values = values.float()[:, None] if self.mistake == "broadcast" else values.float()
        if self.options.loss == "mse_loss":
            return functional.mse_loss(values, targets)
        if self.options.loss == "huber":
            return functional.smooth_l1_loss(values, targets)
        errors = (values - targets) ** 2
        if self.options.loss == "clipped":
            old = values.detach() + 0.15 * torch.randn(values.shape)
            errors = torch.max(errors, (old + (values - old).clamp(-0.2, 0.2) - targets) ** 2)
        return (errors * (0.5 + torch.rand(len(targets)) if self.options.loss == "weighted" else 0.5)).mean()

    def descend(self, optimizer, loss):
        if self.mistake != "stale-gradient":
            optimizer.zero_grad()
        loss.backward()
        optimizer.step()

    def run(self):
        if self.options.around == "pretraining":
            self.pretrain()
        self.train()

    def pretrain(self):
        optimizer = torch.optim.SGD(self.policy.parameters(), 1e-3)
        for _ in range(40):
            optimizer.zero_grad()
            self.scores(torch.randn(8, self.inputs)).float().square().mean().backward()
            optimizer.step()
        self.policy.zero_grad()

    def evaluate(self):
        env = make_one(self.options._replace(mistake="none"))
        obs, _ = env.reset(seed=0)
        for _ in range(HORIZON):
            obs, _, terminated, *_ = env.step(self.act(self.collector.as_batch(obs))[0])
            if terminated:
                break
