"""`rl-typing check` on PettingZoo's envs."""

import re
import subprocess
import sys

ENVS = """
import random
import numpy as np
from gymnasium.spaces import Dict, Discrete, MultiBinary
from pettingzoo import ParallelEnv
from pettingzoo.classic.rps import rps
from pettingzoo.utils import BaseParallelWrapper

class Forgetful(rps.raw_env):
    def reset(self, seed=None, options=None):
        super().reset(seed, options)
        del self._cumulative_rewards

class Noisy(BaseParallelWrapper):
    def __init__(self):
        super().__init__(rps.parallel_env())

    def step(self, actions):
        obs, rewards, *rest = super().step(actions)
        return obs, {agent: random.random() for agent in rewards}, *rest

class Strict(ParallelEnv):
    # It refuses a masked action, and keeps its spaces on the class.
    metadata, possible_agents = {}, ["a", "b"]
    moves, sights = Discrete(3), Dict(action_mask=MultiBinary(3), place=Discrete(99))

    def __init__(self, length=9, last_reward=1.0):
        self.length, self.last_reward = length, last_reward

    def action_space(self, agent):
        return self.moves

    def observation_space(self, agent):
        return self.sights

    def each(self, value):
        return dict.fromkeys(self.possible_agents, value)

    def reset(self, seed=None, options=None):
        self.agents, self.time = self.possible_agents[:], 0
        return self.each({"action_mask": np.int8([0, 1, 1]), "place": 0}), self.each({})

    def step(self, actions):
        assert all(actions.values()), "that action is masked"
        self.time += 1
        is_over, obs = self.time == self.length, self.sights.sample() | {"action_mask": np.int8([0, 1, 1])}
        self.agents = [] if is_over else self.agents
        rewards = self.each(float(self.last_reward) if is_over else 0.0)
        return self.each(obs), rewards, self.each(False), self.each(is_over), self.each({})
"""


def check(folder, *arguments):
    (folder / "teams.py").write_text(ENVS)
    command = [sys.executable, "-m", "rl_typing", "check", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stdout


def test_correct_envs_of_both_kinds_pass(tmp_path):
    status, output = check(tmp_path, "classic/tictactoe-v3", "pettingzoo.classic.rps.rps:parallel_env", "teams:Strict")
    assert (status, len(re.findall("passed: PettingZoo's API test .*, run twice$", output, re.M))) == (0, 3), output


def test_an_episode_is_played_to_its_end(tmp_path):
    status, output = check(tmp_path, "teams:Strict", "--arg=length=1500", "--arg=last_reward='nan'")
    assert (status, "at step 1500, the reward of 'a' is nan" in output) == (1, True), output
    assert "but no episode ended" in check(tmp_path, "teams:Strict", "--steps=5")[1]


def test_pettingzoos_own_tests_report_faults(tmp_path):
    status, output = check(tmp_path, "teams:Forgetful", "teams:Noisy")
    assert status == 1
    assert re.search("teams:Forgetful failed: in PettingZoo's api_test: AttributeError: .*_cumulative_rewards", output)
    assert "teams:Noisy failed: in a seeded episode: at step 1, the reward differs in a replay" in output
    assert check(tmp_path, "teams:Noisy", "--no-replay")[0] == 0
