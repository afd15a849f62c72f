"""A `gym.Env` whose one step is a whole batch, as in Isaac Lab, is audited as a vector env."""

import pytest
from trainers import report_of, rules_of

SCRIPT = """
import copy
import gymnasium as gym, numpy as np, torch
from parts import chosen, descend, mlp, sample, seeded, tensor

class Batch(gym.Env):
    def __init__(self):
        self._inner = gym.make_vec("CartPole-v1", 8, "sync", {"autoreset_mode": "SameStep"}, max_episode_steps=15)
        self.action_space = self._inner.action_space

    def reset(self, seed=None):
        return {"policy": tensor(self._inner.reset(seed=seed)[0])}, {}

    def step(self, action):
        obs, *rest, _ = self._inner.step(action.numpy())
        return {"policy": tensor(obs)}, *map(torch.as_tensor, rest), {}

seeded()
envs, online, memory = Batch(), mlp(4, 2), []
target, optimizer = copy.deepcopy(online), torch.optim.Adam(online.parameters())
obs, only_resets = envs.reset(seed=0)[0]["policy"], torch.zeros(8, dtype=bool)
for step in range(90):
    actions = torch.where(torch.rand(8) < 0.3, online(obs).argmax(1), torch.randint(2, (8,)))
    new_obs, rewards, terminations, truncations, _ = envs.step(actions)
    kept = ~truncations
    memory.extend(zip(*(each[kept].numpy() for each in (obs, actions, rewards, new_obs["policy"], terminations))))
    obs, only_resets = new_obs["policy"], terminations | truncations
    if step >= 50:
        seen, taken, earned, later, ended = sample(memory, 64)
        with torch.no_grad():
            goal = earned + 0.9 * (1 - ended) * target(later).amax(1)
        descend(optimizer, (chosen(online(seen), taken) - goal).square().mean())
"""
EDITS = {
    "correct": ({}, []),
    "correct, in next-step mode": ({"SameStep": "NextStep", "~truncations": "~only_resets"}, []),
    "no mask": ({"(1 - ended) * ": ""}, ["wrong-mask"]),
    "the reset observation as next": ({"~truncations": "~truncations | True"}, ["reset-obs-as-next"]),
    "a stale observation": ({'obs, only_resets = new_obs["policy"],': "only_resets ="}, ["stale-obs"]),
}


@pytest.mark.parametrize("name", EDITS)
def test_each_env_of_the_batch_is_followed(name):
    script, (edits, rules) = SCRIPT, EDITS[name]
    for old, new in edits.items():
        assert old in script
        script = script.replace(old, new)
    report = report_of(script)
    assert (rules_of(report), report.steps) == (rules, 8 * 90), report
    assert rules or [equation.discount for equation in report.equations] == [0.9]
