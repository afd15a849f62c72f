"""Q-learning on toy text, with no torch, and an evaluation on a fixed seed in an env of its own."""

import gymnasium as gym
import numpy as np

env, judge = (gym.make("FrozenLake-v1", max_episode_steps=8) for _ in range(2))
table, rng = np.zeros((16, 4)), np.random.default_rng(0)
state, _ = env.reset(seed=0)
for step in range(400):
    action = rng.integers(4)
    next_state, reward, terminated, truncated, info = env.step(action)
    table[state, action] += 0.1 * (reward + 0.9 * table[next_state].max() - table[state, action])
    state = next_state
    if terminated or truncated:
        state, _ = env.reset()
    if step % 50 == 0:
        (place, _), over = judge.reset(seed=1), False
        while not over:
            place, _, *flags, _ = judge.step(rng.integers(4))
            over = any(flags)
