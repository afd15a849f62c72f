"""`rl-typing audit` on scripts that need no torch."""

import json
import re
import subprocess
import sys

import pytest

from rl_typing.audit.rules import all_rules

LOOP = """
import sys
import gymnasium as gym
from beside import NAME

env = gym.make(NAME, max_episode_steps=3)
env.reset(seed=0)
for _ in range(int(sys.argv[1])):
    env.step(0)  # the step
"""
SCRIPTS = {
    "beside": "NAME = 'MountainCar-v0'",
    "loop": LOOP,
    "silenced": LOOP.replace("the step", "rl-typing: ignore[stale-obs, step-after-end]"),
    "crashes": LOOP + "1 / 0",
    "interrupted": LOOP + "raise KeyboardInterrupt",
    "exits": LOOP + "sys.exit(int(sys.argv[2]))",
    "idle": "from sys import *; print(__name__, argv, 'numpy' in modules, modules['__main__'].__file__ == __file__)",
    "broken": "def",
    "workers": """
import gymnasium as gym

class Mine(gym.Wrapper):
    def step(self, action):
        return super().step(action)

if __name__ == "__main__":
    envs = gym.vector.AsyncVectorEnv([lambda: Mine(gym.make("CartPole-v1"))] * 2, context="spawn")
    envs.reset(seed=[4, 4])
    while True:
        envs.step([0, 1])
""",
}


@pytest.fixture(scope="module")
def audit(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    (root / "code").mkdir()
    for name, text in SCRIPTS.items():
        (root / "code" / f"{name}.py").write_text(text)

    def audit(arguments, folder=""):
        command = [sys.executable, "-m", "rl_typing", "audit", *arguments.split()]
        done = subprocess.run(command, cwd=root / folder, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr

    return audit


FINDING = (
    r"code.loop.py:9: step-after-end: the env was stepped 7 times after it said truncated.*\n\n1 finding in 10 steps"
)


@pytest.mark.parametrize(
    ("arguments", "status", "output", "errors"),
    [
        (
            "code/loop.py 10",
            1,
            FINDING + r" and 0 updates. \d of \d+ rules ran.\nDo not apply.* wrong-mask, wrong-sign\n$",
            "",
        ),
        ("--steps=1e1 code/loop.py 1000000000", 1, FINDING, ""),
        ("--steps 3 code/loop.py 10", 0, "No findings in 3 steps", ""),
        ("--ignore STEP-AFTER-END code/loop.py 10", 0, r"No findings(?s:.*)Do not apply.*step-after-end", ""),
        ("--require step-after-end code/loop.py 3", 0, "No findings", ""),
        ("--require step-after-end code/loop.py 2", 2, "No findings", "error: step-after-end is required.*-limit.*\n"),
        ("--time-limit 2 code/loop.py 10", 1, ".*was stepped 8 times", ""),
        ("code/silenced.py 10", 0, "No findings", ""),
        ("code/exits.py 3 0", 0, "No findings", ""),
        ("code/exits.py 10 3", 2, ".*step-after-end", "error: the script exited with 3\n"),
        (
            "code/crashes.py 10",
            2,
            ".*step-after-end",
            r'Traceback.*\n  File ".*crashes.py", line 10(?s:.*)error: the script failed.*\n',
        ),
        ("code/interrupted.py 10", 2, ".*step-after-end", "error: stopped by Ctrl-C.*\n"),
        ("code/broken.py", 2, "No findings in 0 steps", "(?s:.*)SyntaxError.*\nerror: .*\n"),
        (
            "code/idle.py --steps 5 -h -- --s",
            2,
            r"__main__ \['code/idle.py', '--steps', '5', '-h', '--', '--s'\] False True\nNo findings.* 0 of",
            "error: no env of Gymnasium.* was stepped.*\n",
        ),
        (
            "--steps 20 code/workers.py",
            1,
            ".*workers.py:10: same-seed: 2 sub-envs have the seed 4.*\n\n1 finding in 20",
            "",
        ),
        ("missing.py", 2, "$", "error: there is no script 'missing.py'.*\n"),
        ("-m missing", 2, "$", "error: there is no module 'missing'\n"),
        ("--ignore stale code/loop.py", 2, "$", "error: there is no rule 'stale'.*\n"),
        ("--json no/such/folder code/loop.py", 2, "$", "error: .*there is no folder.*\n"),
        ("--steps 5", 2, "$", "error: a script is required.*\n"),
    ],
)
def test_the_status_and_the_words(arguments, status, output, errors, audit):
    found = audit(arguments)
    assert found[0] == status, found
    assert re.match(output, found[1]), found
    assert re.fullmatch(errors, re.sub(r"audit: step.*\n", "", found[2])), found


def test_a_module_and_the_report_as_json(audit, tmp_path):
    assert audit(f"--json {tmp_path / 'report.json'} -m loop 10", "code")[0] == 1
    report = json.loads((tmp_path / "report.json").read_text())
    assert [(finding["rule"], finding["line"]) for finding in report["findings"]] == [("step-after-end", 9)]
    assert (report["steps"], report["status"], report["equations"]) == (10, 1, [])
    assert sorted([*report["applied"], *report["not_applied"]]) == list(all_rules())
