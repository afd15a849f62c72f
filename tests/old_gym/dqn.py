"""DQN on old Gym or old Gymnasium. The test sets `LIBRARY`, `OPTIONS` and `IS_VECTOR`."""

import copy
import importlib
import random

import numpy as np
import torch
from parts import chosen, descend, mlp, sample, seeded, tensor
from torch.nn import functional

LIBRARY, OPTIONS, IS_VECTOR = "gym", {}, False
gym = importlib.import_module(LIBRARY)
# Gym predates NumPy 2, which has no `bool8` and cannot copy Gym's subclass of `Generator`.
np.bool8, gym.utils.seeding.RandomNumberGenerator = np.bool_, np.random.Generator
seeded()


def start(env, seed=None):
    if seed is not None and hasattr(gym.Env, "seed"):
        env.seed(seed)
    result = env.reset() if hasattr(gym.Env, "seed") else env.reset(seed=seed)
    return result[0] if isinstance(result, tuple) else result


def entry(infos, index, *keys):
    if isinstance(infos, (list, tuple)):
        return next((infos[index][key] for key in keys if key in infos[index]), None)
    return next((infos[key][index] if IS_VECTOR else infos[key] for key in keys if key in infos), None)


def steps_of_one_env():
    env = gym.make("CartPole-v1", **OPTIONS)
    obs = start(env, seed=0)
    while True:
        action = act(obs)
        next_obs, reward, *flags, info = env.step(action)
        terminal = flags[0] and not entry(info, 0, "TimeLimit.truncated")
        yield obs, action, reward, next_obs, terminal
        obs = start(env) if any(flags) else next_obs


def steps_of_a_vector_env():
    envs = gym.vector.SyncVectorEnv([lambda: gym.make("CartPole-v1") for _ in range(2)])
    obs = start(envs, seed=0)
    while True:
        actions = np.array([act(each) for each in obs])
        next_obs, rewards, *flags, infos = envs.step(actions)
        for index in range(2):
            final = entry(infos, index, "final_observation", "terminal_observation")
            terminal = flags[0][index] and not entry(infos, index, "TimeLimit.truncated")
            yield obs[index], actions[index], rewards[index], next_obs[index] if final is None else final, terminal
        obs = next_obs


def act(obs):
    greedy = int(online(tensor(obs)).argmax())
    return greedy if random.random() < 0.2 else random.randrange(2)


online, memory = mlp(4, 2), []
target, optimizer = copy.deepcopy(online), torch.optim.Adam(online.parameters())
for step, row in zip(range(260), steps_of_a_vector_env() if IS_VECTOR else steps_of_one_env(), strict=False):
    memory.append(row)
    if step >= 160 and step % 3 == 0:
        seen, taken, earned, later, ended = sample(memory, 64)
        with torch.no_grad():
            goal = earned + 0.95 * (1 - ended) * target(later).amax(1)
        descend(optimizer, functional.mse_loss(chosen(online(seen), taken), goal))
