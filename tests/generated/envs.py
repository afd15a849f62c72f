"""The env of the generated trainers, and collecting steps from it."""

from typing import NamedTuple

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import RecordEpisodeStatistics, TimeLimit, TransformReward

from .options import CONTINUOUS

HORIZON, LANES = 12, 3
CLOCKS = {"none": lambda time: [], "linear": lambda time: [time / 8], "sine": lambda time: [np.sin(time / 3)]}


class Walk(gym.Env):
    """A random walk that terminates at a wall, in about half of its episodes."""

    def __init__(self, options):
        self.options, start = options, int(options.mistake == "outside-space")
        is_continuous = options.target in CONTINUOUS
        self.action_space = gym.spaces.Box(-1, 1, (1,)) if is_continuous else gym.spaces.Discrete(3, start=start)
        self.observation_space = gym.spaces.Box(-99, 99, (3 + (options.clock != "none"),))
        self.array = np.zeros(self.observation_space.shape, np.float32)

    def observe(self):
        self.array[:] = [*self.place, *CLOCKS[self.options.clock](self.time)]
        return self.array if self.options.mistake == "overwritten-obs" else self.array.copy()

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.place, self.time = self.np_random.normal(size=3) * 0.2, 0
        return self.observe(), {}

    def step(self, action):
        push = float(action[0]) if np.ndim(action) else action - 1
        self.place, self.time = self.place + self.np_random.normal(size=3) * 0.2 + [0.1 * push, 0, 0], self.time + 1
        rewards = {"constant": 1.0, "sparse": float(self.place[1] > 0.8)}
        reward = rewards.get(self.options.rewards, float(0.5 - abs(self.place[0]) + self.place[1]))
        return self.observe(), reward, bool(abs(self.place[0]) > 0.8), False, {}


def make_one(options):
    env = TimeLimit(Walk(options), HORIZON)
    return RecordEpisodeStatistics(TransformReward(env, float) if options.mistake == "statistics-order" else env)


class Step(NamedTuple):
    """One step of every lane, as the script stores it."""

    obs: np.ndarray
    action: np.ndarray
    reward: np.ndarray
    next_obs: np.ndarray
    terminated: np.ndarray
    truncated: np.ndarray
    # False for the step that only resets a lane.
    is_real: np.ndarray


class Collector:
    """Steps one env or a vector env, and makes the mistakes that belong to that."""

    def __init__(self, options):
        self.options, self.is_single = options, options.env == "single"
        self.env = make_one(options) if self.is_single else self.make_vector()
        seed = [options.seed] * LANES if options.mistake == "same-seed" and not self.is_single else options.seed
        self.obs = self.as_batch(self.env.reset(seed=seed)[0])
        self.first_obs, self.lanes = self.obs, len(self.obs)
        self.has_ended, self.last_reward = np.zeros(self.lanes, bool), np.zeros(self.lanes)

    def make_vector(self):
        one = make_one(self.options)
        make = (lambda: one) if self.options.mistake == "shared-env" else lambda: make_one(self.options)
        mode = AutoresetMode.SAME_STEP if self.options.env == "same-step" else AutoresetMode.NEXT_STEP
        return SyncVectorEnv([make] * LANES, autoreset_mode=mode)

    def as_batch(self, obs):
        batch = np.array(obs, np.float32, ndmin=2)
        return (batch - 0.1) / 0.7 if self.options.scaling == "observations" else batch

    def seen(self):
        return self.first_obs if self.options.mistake == "stale-obs" else self.obs

    def step(self, action):
        obs, *results, info = self.env.step(action[0] if self.is_single else action)
        reward, terminated, truncated = (np.array(each, ndmin=1) for each in results)
        ended, seen, self.obs = terminated | truncated, self.seen(), self.as_batch(obs)
        next_obs = self.obs.copy()
        if self.options.env == "same-step" and ended.any():
            next_obs[ended] = self.as_batch(np.stack(info["final_obs"][ended]))
        if self.options.mistake == "dead-info-key":
            info.get("final_info")
        if self.is_single and (terminated if self.options.mistake == "step-after-end" else ended)[0]:
            seed = self.options.seed if self.options.mistake == "same-seed" else None
            self.obs = self.as_batch(self.env.reset(seed=seed)[0])
        if self.options.mistake == "step-misaligned":
            reward, self.last_reward = self.last_reward, reward
        is_real, self.has_ended = ~self.has_ended, ended & (self.options.env == "next-step")
        return Step(seen, action, self.shaped(reward, next_obs, terminated), next_obs, terminated, truncated, is_real)

    def shaped(self, reward, next_obs, terminated):
        changed = {
            "scaled up": reward * 1e3,
            "scaled down": reward * 1e-3,
            "clipped": reward.clip(-0.2, 0.2),
            "shaped": reward + next_obs[:, 2] ** 2,
            "penalty": np.where(terminated, -5.0, reward),
        }
        return changed.get(self.options.rewards, reward)
