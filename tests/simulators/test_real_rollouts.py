import ast
import importlib
import re
import subprocess
import sys
import tracemalloc

import gymnasium as gym
import pytest
from env_signatures import specs
from support import run

from rl_typing.audit import audited
from rl_typing.gym import as_vector_env, check_rollout

pytestmark = pytest.mark.filterwarnings("ignore")

ATARI = [spec.id for spec in specs() if "ale_py" in spec.entry_point]
NAMES = [spec.id for spec in specs() if spec.id not in ATARI] + ATARI[::71]
# The true findings that docs/envs.md lists.
FINDINGS = {"BipedalWalker-v3": "of the replay: obs differs"}


@pytest.mark.parametrize("name", NAMES)
def test_real_envs_pass_but_for_the_listed_findings(name):
    env = gym.make(name, **({"max_episode_steps": 100} if name.startswith("CarRacing") else {}))
    if name in FINDINGS:
        with pytest.raises(AssertionError, match=FINDINGS[name]):
            check_rollout(env)
    else:
        check_rollout(env, steps=100 if name.startswith("CarRacing") else 300)


def test_memory_does_not_grow_with_the_frames():
    env = gym.make("ALE/Pong-v5")
    tracemalloc.start()
    check_rollout(env, steps=3000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50 * env.observation_space.sample().nbytes


@pytest.mark.parametrize(("name", "dtype"), [("ALE/Pong-v5", "uint8"), ("HalfCheetah-v5", "float64")])
def test_a_simulators_banner_stays_out_of_the_generated_module(name, dtype):
    output = run(sys.executable, "-m", "rl_typing", "types", name)
    assert ast.get_docstring(ast.parse(output))
    assert f"np.dtype[np.{dtype}]" in output


def test_one_command_checks_ten_envs_of_other_packages_and_each_finding_is_true():
    names = {
        "minigrid": "MiniGrid-Empty-5x5-v0 MiniGrid-DoorKey-5x5-v0 BabyAI-GoToRedBall-v0",
        "mo_gymnasium": "deep-sea-treasure-v0 mo-mountaincar-v0 fruit-tree-v0 breakable-bottles-v0",
        "highway_env": "highway-fast-v0 parking-v0 merge-v1",
    }
    envs = [f"{module}:{name}" for module, ids in names.items() for name in ids.split()]
    command = [sys.executable, "-m", "rl_typing", "check", *envs, "--steps=12"]
    lines = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    findings, summaries = lines[:-10], lines[-10:]
    assert [line.split()[:2] for line in summaries] == [
        [env, "failed:" if "bottles" in env else "passed:"] for env in envs
    ]
    assert [re.search(r": (\S+) is .* \(list\)", line)[1] for line in findings] == ["obs['bottles_dropped']", "reward"]
    bottles = gym.make("mo_gymnasium:breakable-bottles-v0", disable_env_checker=True)
    assert type(bottles.reset()[0]["bottles_dropped"]) is type(bottles.step(0)[1]) is list


def test_the_advice_for_ales_own_vector_env_is_its_own_option():
    gym.register_envs(importlib.import_module("ale_py"))
    same_step = gym.vector.AutoresetMode.SAME_STEP
    spaces = (gym.spaces.Box, gym.spaces.Discrete)
    with pytest.raises(ValueError, match=r"write make_vec\(..., autoreset_mode=AutoresetMode.SAME_STEP\)$"):
        as_vector_env(gym.make_vec("ALE/Pong-v5", 1), *spaces, autoreset=same_step)
    as_vector_env(gym.make_vec("ALE/Pong-v5", 1, autoreset_mode=same_step), *spaces, autoreset=same_step).close()


def test_the_audits_time_limit_reaches_babyai():
    with audited(time_limit=5):
        env = gym.make("minigrid:BabyAI-GoToRedBall-v0")
        env.reset(seed=0)
        assert [env.step(0)[3] for _ in range(5)] == [False] * 4 + [True]
