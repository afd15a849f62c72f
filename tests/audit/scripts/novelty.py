"""A novelty bonus from both observations, with an update of its own, and a score of one fixed state at every step."""

import gymnasium as gym
import torch
from parts import descend, mlp, sample, seeded, tensor

seeded()
env, policy, predictor, features, memory = gym.make("CartPole-v1"), mlp(4, 2), mlp(4, 2), mlp(4, 2), []
optimizer, scores = torch.optim.Adam(predictor.parameters()), []
obs = probe = env.reset(seed=0)[0]
for step in range(150):
    if step > 130:
        seen, later = sample(memory)
        with torch.no_grad():
            bonus = (predictor(later) - features(later)).norm(dim=1) - (predictor(seen) - features(seen)).norm(dim=1)
            goal = features(later)
        descend(optimizer, (predictor(later) - goal).square().mean())
    scores.append(policy(tensor(probe)).max().item())
    action = step % 2
    if step > 120:
        action = int(policy(tensor(obs)).argmax())
    next_obs, _, terminated, truncated, _ = env.step(action)
    memory.append((obs, next_obs))
    obs = env.reset()[0] if terminated or truncated else next_obs
