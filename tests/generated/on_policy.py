"""An actor and a critic that learn from rollouts, toward one-step targets, Monte Carlo returns or GAE."""

import numpy as np
import torch
from torch import nn
from torch.distributions import Categorical

from .envs import Step
from .learner import Learner, mlp, tensor

LAMBDA = 0.8
ROLLOUTS, ROLLOUT_ROWS = 3, 96


class Agent(nn.Module):
    def __init__(self, inputs, is_shared):
        super().__init__()
        self.trunk = mlp(inputs, 16) if is_shared else None
        self.actor, self.critic = (nn.Linear(16, width) if is_shared else mlp(inputs, width) for width in (3, 1))

    def forward(self, obs):
        features = self.trunk(obs).tanh() if self.trunk else obs
        return self.actor(features), self.critic(features).squeeze(-1)


class OnPolicy(Learner):
    def __init__(self, options):
        super().__init__(options)
        self.policy = Agent(self.inputs, options.network == "shared trunk")
        trained = self.policy.critic if self.mistake == "not-learning" else self.policy
        self.optimizer = torch.optim.Adam(trained.parameters(), 1e-3)

    def scores(self, obs):
        return self.call(self.policy, obs)[0]

    def distribution(self, scores):
        return Categorical(logits=scores.softmax(-1) if self.mistake == "probs-as-logits" else scores.float())

    @torch.no_grad()
    def act(self, obs):
        return self.distribution(self.scores(tensor(obs))).sample().numpy()

    def value(self, obs):
        return self.raw(self.call(self.policy, tensor(obs).flatten(0, 1))[1]).reshape(obs.shape[:2])

    def targets(self, rollout):
        gamma, lam = self.options.discount, {"td": 0, "monte carlo": 1, "gae": LAMBDA}[self.options.target]
        terminal = self.is_terminal(rollout.terminated, rollout.truncated)
        next_obs, stops = rollout.next_obs, rollout.terminated | rollout.truncated
        if self.mistake == "wrong-mask":
            stops = rollout.truncated & ~rollout.terminated
        if self.mistake == "reset-obs-as-next":
            next_obs, stops = np.concatenate([rollout.obs[1:], self.collector.obs[None]]), terminal
        values = self.value(rollout.obs).detach()
        advantages = list(tensor(rollout.reward) + gamma * tensor(~terminal) * self.value(next_obs) - values)
        for step in reversed(range(len(advantages) - 1) if lam else ()):
            advantages[step] = advantages[step] + gamma * lam * tensor(~stops[step]) * advantages[step + 1]
        return (torch.stack(advantages) + values).flatten()

    def update(self, obs, actions, targets, entropy_weight):
        scores, values = self.call(self.policy, obs)
        policy, advantages = self.distribution(scores), targets.detach() - values
        weights = advantages if self.mistake == "advantage-not-detached" else advantages.detach()
        by_hand = -(scores.softmax(-1) * scores.log_softmax(-1)).sum(-1)
        gain, bonus = (
            (policy.log_prob(actions) * weights).mean(),
            by_hand if self.options.seed % 4 < 2 else policy.entropy(),
        )
        signs = ((-1, 1), (1, -1))[self.options.seed % 2] if self.mistake == "wrong-sign" else (1, 1)
        loss = self.critic_loss(values, targets) - signs[0] * gain - signs[1] * entropy_weight * bonus.mean()
        self.descend(self.optimizer, loss)
        if self.options.around == "logging":
            with torch.no_grad():
                self.call(self.policy, obs)

    def train(self):
        for _ in range(ROLLOUTS):
            steps = [
                self.collector.step(self.act(self.collector.seen()))
                for _ in range(ROLLOUT_ROWS // self.collector.lanes)
            ]
            self.learn_from(Step(*map(np.stack, zip(*steps, strict=True))))
            if self.options.around == "evaluation":
                self.evaluate()

    def learn_from(self, rollout):
        is_live = self.mistake == "target-not-detached"
        with torch.set_grad_enabled(is_live):
            targets = self.scaled(self.targets(rollout))
        rows = np.flatnonzero(rollout.is_real.ravel() | (self.mistake == "reset-step-trained"))
        obs, actions = tensor(rollout.obs).flatten(0, 1), torch.as_tensor(rollout.action).flatten()
        # A target with a graph can be used only once.
        for batch in [rows] if is_live else 2 * np.array_split(self.rng.permutation(rows), 2):
            self.update(obs[batch], actions[batch], targets[batch], self.rng.uniform(0.005, 0.02))
