"""`rl-typing check` on PettingZoo's envs."""

import re
import subprocess
import sys

ENVS = """
import random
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
"""


def check(folder, *arguments):
    (folder / "teams.py").write_text(ENVS)
    command = [sys.executable, "-m", "rl_typing", "check", "--steps=20", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stdout


def test_correct_envs_of_both_kinds_pass(tmp_path):
    status, output = check(tmp_path, "classic/tictactoe-v3", "pettingzoo.classic.rps.rps:parallel_env")
    assert (status, output.count("passed: PettingZoo's API and seed tests")) == (0, 2), output


def test_pettingzoos_own_tests_report_faults(tmp_path):
    status, output = check(tmp_path, "teams:Forgetful", "teams:Noisy")
    assert status == 1
    assert re.search("teams:Forgetful failed: in PettingZoo's api_test: AttributeError: .*_cumulative_rewards", output)
    assert "teams:Noisy failed: in PettingZoo's parallel_seed_test" in output
    assert check(tmp_path, "teams:Noisy", "--no-replay")[0] == 0
