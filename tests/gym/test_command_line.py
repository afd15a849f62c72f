import re
import subprocess
import sys

import pytest
from checkers import CHECKERS, ROOT, check, make_strict, marked_lines, reported_lines
from support import run

ENVS = r'''
import time
import gymnasium as gym
import numpy as np
from faulty_envs import Drift
from gymnasium.spaces import *

print("noise while importing")
gym.register("Mine/Drift-v0", Drift)
gym.register("Mine/Nothing-v0", lambda: 3)
gym.register("Mine/Moved-v0", "my_envs:Missing")
gym.register("Mine/Unfinished-v0", "unfinished:Env")
gym.register("Mine/Needy-v0", "my_envs:needy")
KEYS = ["two words", 'say "hi"', "it's", "a\nb", "\\", '"""\nraise SystemExit\n"""', "class", "\ufb01", "\U0001f600"]

def with_spaces(obs, action):
    env = gym.Env()
    env.observation_space, env.action_space = obs, action
    return env

def nested():
    obs = Dict(
        image=Box(0, 255, (8, 8, 3), np.uint8), mission=Text(9), mask=MultiBinary(3), flags=Box(0, 1, (2,), bool),
        pair=Tuple([Discrete(3), Dict(at=Box(0, 1, (), np.float64)), MultiDiscrete([2, 2])]),
        seen=Sequence(Box(0, 1, (2,))), stacked=Sequence(Box(0, 1, (2,)), stack=True),
        either=OneOf([Discrete(2), Box(0, 1)]), graph=Graph(Box(0, 1), None), empty=Dict(),
        odd=Dict({key: Discrete(2) for key in KEYS}),
        shadows=Dict(np=Box(0, 1), int=Discrete(2), l=Text(1), __x=Text(1)),
        numbered=Dict({0: Discrete(2)}), unnamed=Dict({"": Discrete(2)}), short=Dict(l=Text(1)),
    )
    return with_spaces(obs, Dict(move=Discrete(4), force=Box(-1, 1, (2,))))

def late(): return Drift("late NaN reward")
def vector(): return gym.make_vec("CartPole-v1")
def nothing(): pass
def needy(size): pass

class Team:
    possible_agents = ["red"]

class Broken(Drift):
    def step(self, action):
        assert self.time < 2, "the env's own assertion"
        return super().step(action)

class Quits(Drift):
    def step(self, action):
        raise SystemExit(0)

class Slow(Drift):
    def step(self, action):
        time.sleep(0.01)
        return super().step(action)
'''
USER = """
import gymnasium as gym
import numpy as np
from cartpole import CartPoleEnv
from lake import FrozenLakeEnv
from nested import MyEnv

from rl_typing.gym import as_env


def use(untyped: gym.Env[object, object], item: int | float) -> None:
    env = as_env(untyped, MyEnv)
    obs, _ = env.reset()
    print(obs["image"].astype(np.float32), obs["mission"].upper(), obs["pair"][1]["at"], obs["odd"]["a\\nb"] + 1)
    env.step(env.action_space.sample())
    as_env(untyped, CartPoleEnv).step(0)
    print(obs["imgae"])  # wrong
    print(obs["mission"].shape)  # wrong
    env.step({"move": 0})  # wrong
    as_env(untyped, FrozenLakeEnv).step("left")  # wrong
    as_env(untyped, FrozenLakeEnv).step(item)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "my_envs.py").write_text(ENVS)
    (folder / "unfinished.py").write_text("import a_missing_library")
    (folder / "script.py").write_text("raise SystemExit(0)")
    (folder / "faulty_envs.py").write_bytes((ROOT / "benchmarks" / "faulty_envs.py").read_bytes())
    return folder


def command(folder, *arguments):
    done = subprocess.run(
        [sys.executable, "-m", "rl_typing.gym", *arguments], cwd=folder, capture_output=True, text=True
    )
    return done.returncode, done.stdout, done.stderr.replace("noise while importing\n", "")


@pytest.mark.parametrize(
    "name", ["CartPole-v1", " cartpole-V1 ", "my_envs:Drift", "my_envs.py:Drift", "my_envs:Mine/Drift-v0"]
)
def test_a_correct_env_passes(name, folder):
    status, output, _ = command(folder, "check", name, "--steps", "1e2")
    assert (status, "passed: 100 steps, run twice; episodes ended: " in output) == (0, True)


def test_a_fault_is_one_line(folder):
    status, output, errors = command(folder, "check", "my_envs:late")
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert errors.startswith("my_envs:late failed: at step 40 ")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("CartPol-v1", "cannot make 'CartPol-v1': .*CartPole"),
        ("not an id!", "cannot make 'not an id!'"),
        ("nowhere:Env", "cannot import 'nowhere'"),
        ("unfinished:Env", "cannot import 'unfinished': .*a_missing_library"),
        ("script:Env", "cannot import 'script': SystemExit"),
        ("LunarLander-v2", "use `LunarLander-v3` instead.$"),
        ("my_envs:Missing", "has no 'Missing'"),
        ("my_envs:Mine/Moved-v0", "cannot import 'my_envs:Missing': AttributeError"),
        ("my_envs:Mine/Unfinished-v0", "cannot import 'unfinished:Env': .*a_missing_library"),
        ("my_envs:Mine/Needy-v0", "registered arguments: .*size"),
        ("my_envs:KEYS", "must be callable"),
        ("my_envs:needy", "no arguments: .*size"),
        ("my_envs:nothing", "takes a gymnasium.Env, not None"),
        ("my_envs:Mine/Nothing-v0", "does not give one Gymnasium env"),
        ("my_envs:vector", "is a vector env"),
        ("my_envs:Team", "multi-agent"),
    ],
)
def test_bad_input_is_one_line(name, message, folder):
    status, output, errors = command(folder, "check", name)
    assert (status, output) == (1, "")
    assert re.fullmatch(f"error: .*{message}.*\n", errors), errors


def test_the_envs_own_exception_keeps_its_traceback(folder):
    status, _, errors = command(folder, "check", "my_envs:Broken")
    assert status == 1
    assert re.search(r'(?s)Traceback.*my_envs\.py".*own assertion.*raised at step 3', errors)


def test_an_env_that_ends_the_process_does_not_pass(folder):
    status, _, errors = command(folder, "check", "my_envs:Quits")
    assert status == 1
    assert re.search(r"(?s)raised at step 1.*tried to end the process", errors)


def test_a_long_run_shows_progress_and_says_if_no_episode_ended(folder):
    assert re.match(
        r"check: step \d+ of 250\n", command(folder, "check", "my_envs:Slow", "--steps=250", "--no-replay")[2]
    )
    assert "no episode ended" in command(folder, "check", "my_envs:Drift", "--steps=5")[1]


@pytest.fixture(scope="module")
def generated(folder):
    names = {
        "nested.py": "my_envs:nested",
        "cartpole.py": "CartPole-v1",
        "lake.py": "FrozenLake-v1",
        "cards.py": "Blackjack-v1",
    }
    for file, name in names.items():
        status, output, errors = command(folder, "types", name)
        assert status == 0, errors
        (folder / file).write_text(output)
    return list(names)


def test_generated_keys_stay_text_and_the_alias_is_checked_at_run_time(generated, folder):
    code = """if True:
        import gymnasium as gym, my_envs, nested, cartpole, pytest
        from rl_typing.gym import as_env
        assert sorted(nested.ObservationOdd.__annotations__) == sorted(my_envs.KEYS)
        assert sorted(nested.ObservationShadows.__annotations__) == ["__x", "int", "l", "np"]
        env = my_envs.nested()
        assert as_env(env, nested.MyEnv) is env
        env.observation_space["image"] = gym.spaces.Box(0, 1, (8, 8, 3))
        with pytest.raises(TypeError, match=r"obs\\['image'\\] is an array of float32"):
            as_env(env, nested.MyEnv)
        with pytest.raises(TypeError, match="not a Discrete"):
            as_env(gym.make("Pendulum-v1"), cartpole.CartPoleEnv)
        print("checked")
    """
    assert run(sys.executable, "-c", code, cwd=folder).endswith("checked\n")


@pytest.mark.parametrize("config", [["--isolated"], ["--config", ROOT / "pyproject.toml"]], ids=["default", "ours"])
def test_generated_modules_pass_ruff(generated, folder, config):
    assert "passed" in run(sys.executable, "-m", "ruff", "check", *config, *generated, cwd=folder)
    run(sys.executable, "-m", "ruff", "format", "--diff", *config, *generated, cwd=folder)


@pytest.mark.parametrize("checker", CHECKERS)
def test_generated_modules_pass_and_their_types_catch_mistakes(checker, generated, folder):
    make_strict(folder)
    (folder / "user.py").write_text(USER)
    findings = check(checker, folder, [*generated, "user.py"])
    assert reported_lines(findings) == marked_lines(folder, ["user.py"], "# wrong"), "\n".join(map(str, findings))
