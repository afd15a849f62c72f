import ast
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig

import pytest
from checkers import CHECKERS, ROOT, check, make_strict, marked_lines, reported_lines
from support import run

import rl_typing

ENVS = r'''
import enum, subprocess, sys, time
import gymnasium as gym
import numpy as np
from faulty_envs import Drift
from gymnasium.spaces import *

print("noise while importing")
gym.register("Mine/Drift-v0", Drift)
gym.register("Mine/Limited-v0", Drift, max_episode_steps=200)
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

class Sense(str, enum.Enum):
    SIGHT = "sight"
    SOUND = "far away"

def by_enum(): return with_spaces(Dict({each: Box(0, 9, (2,), np.longlong) for each in Sense}), Discrete(2))
def circular():
    env = with_spaces(Dict(), Discrete(2))
    env.observation_space["self"] = env.observation_space
    return env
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

class Careless(Drift):
    def step(self, action):
        obs, _, *rest = super().step(action)
        return {**obs, "time": obs["time"][None]}, "n\u00e9ant", *rest

    def close(self):
        raise OSError("the simulator hangs")

class Interrupted(Drift):
    def step(self, action):
        if self.time == 45:
            raise KeyboardInterrupt
        return super().step(action)

def sized(size, name="", **flags):
    print(repr((size, name, flags)))
    return Drift()

def noisy():
    import atexit, ctypes
    atexit.register(print, "at exit")
    ctypes.CDLL(None).puts(b"from C")
    return Drift()

class QuitsFromC(Drift):
    def step(self, action):
        import os
        os._exit(0)

class Hangs(Drift):
    def step(self, action):
        print("hanging")
        time.sleep(600)  # the hang

class HangsWithServer(Hangs):
    def step(self, action):
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        super().step(action)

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
from nested import MyEnv, MyVectorEnv

from rl_typing.gym import as_env, as_vector_env, make_vec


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
    batch, _ = as_vector_env(make_vec("Mine-v0"), MyVectorEnv).reset()
    print(batch["image"].shape, batch["mission"][0].upper())
    print(batch["imgae"])  # wrong
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "my_envs.py").write_text(ENVS)
    (folder / "unfinished.py").write_text("import a_missing_library")
    (folder / "script.py").write_text("raise SystemExit(0)")
    (folder / "faulty_envs.py").write_bytes((ROOT / "benchmarks" / "faulty_envs.py").read_bytes())
    return folder


PROGRAM = [shutil.which("rl-typing", path=sysconfig.get_path("scripts"))]


def command(folder, *arguments, program=PROGRAM, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"} | variables
    done = subprocess.run([*program, *map(str, arguments)], cwd=folder, capture_output=True, text=True, env=environment)
    return done.returncode, done.stdout, done.stderr.replace("noise while importing\n", "")


def test_every_way_to_name_a_correct_env_passes(folder):
    names = ["CartPole-v1", " cartpole-V1 ", "my_envs:Drift", "my_envs.py:Drift", "my_envs:Mine/Drift-v0"]
    status, output, _ = command(folder, "check", *names, "--steps", "1e2")
    assert status == 0
    assert re.findall(r"^(.*) passed: 100 steps, run twice; episodes ended: ", output, re.M) == [*map(str.strip, names)]


def test_a_file_is_found_by_its_path_whatever_else_has_its_name(folder, tmp_path):
    for place in ("first/random.py", "second/random.py", "third/v1.2.py"):
        (file := tmp_path / place).parent.mkdir()
        file.write_text(f"import gymnasium\n{file.parent.name} = lambda: gymnasium.make('CartPole-v1')")
    names = [f"{folder / 'my_envs.py'}:Drift", *(f"{file}:{file.parent.name}" for file in tmp_path.glob("*/*.py"))]
    status, output, _ = command(tmp_path, "check", *names, "--steps=5")
    assert (status, output.count("passed")) == (0, 4)


def test_each_env_is_checked_as_if_alone(tmp_path):
    env = (
        "import gymnasium as gym, rewards\nE = lambda: gym.wrappers.TransformReward(gym.make('CartPole-v1'), rewards.f)"
    )
    for version, reward in (("v1", "1.0"), ("v2", "float('nan')")):
        (tmp_path / version).mkdir()
        (tmp_path / version / "env.py").write_text(env)
        (tmp_path / version / "rewards.py").write_text(f"def f(reward): return {reward}")
    status, output, _ = command(tmp_path, "check", "v1/env.py:E", "v2/env.py:E", "--steps=5")
    assert status == 1
    assert re.search("v1/env.py:E passed.*\nv2/env.py:E failed", output)


def test_under_python_o_the_check_is_refused(folder):
    status, output, errors = command(folder, "check", "CartPole-v1", PYTHONOPTIMIZE="1")
    assert (status, output) == (1, "")
    assert "cannot be checked under `python -O`" in errors


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_names_the_line_at_which_an_env_hangs(folder):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A background job inherits a shell's choice to ignore Ctrl-C.
    pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*PROGRAM, "check", "my_envs:Hangs"], cwd=folder, **pipes) as process:
        assert "hanging\n" in iter(process.stderr.readline, "")
        process.send_signal(signal.SIGINT)
        assert re.search(r"my_envs.py:\d+, in step: time.sleep\(600\)", process.stderr.read())
    assert process.returncode == 130


def test_types_are_regenerated_in_place_and_a_failure_leaves_the_module_alone(tmp_path):
    maze, module = tmp_path / "maze.py", tmp_path / "maze_types.py"
    arguments = ["types", "maze:Maze", "--output", module.name]
    maze.write_text("import gymnasium as gym\nMaze = lambda: gym.make('Pendulum-v1')")
    assert command(tmp_path, *arguments)[0] == 0
    maze.write_text("import gymnasium as gym\nfrom maze_types import Action\nMaze = lambda: gym.make('CartPole-v1')")
    assert command(tmp_path, *arguments)[0] == 0
    text = module.read_text()
    assert "CartPoleEnv" in text
    maze.write_text("import os\nos._exit(0)")
    assert (command(tmp_path, *arguments)[0], module.read_text()) == (1, text)


CHANGES = {
    "a function": lambda text: text + "\n\ndef my_own_work(): ...\n",
    "an alias": lambda text: text + "Batch: TypeAlias = list[Observation]\n",
    "an import": lambda text: text.replace("import numpy", "import os\nimport numpy"),
    "a comment": lambda text: text + "# Ask before changing this.\n",
    "a type": lambda text: text.replace("float32", "float64"),
    "an alias, with no checksum": lambda text: re.sub("Checksum.*", "", text) + "Reward: TypeAlias = float\n",
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_module_that_the_user_has_changed_is_not_replaced(change, generated, folder, tmp_path):
    (module := tmp_path / "mine.py").write_text(text := CHANGES[change]((folder / "cartpole.py").read_text()))
    status, _, errors = command(tmp_path, "types", "CartPole-v1", "--output", module)
    assert (status, module.read_text()) == (1, text)
    assert re.search("would overwrite .*(has been changed|has no checksum)", errors)


def test_a_module_that_is_only_reformatted_or_that_would_stay_the_same_is_replaced(generated, folder, tmp_path):
    (module := tmp_path / "mine.py").write_text(text := (folder / "nested.py").read_text(), newline="\r\n")
    run(sys.executable, "-m", "ruff", "format", "--config=format.quote-style='single'", "--line-length=40", module)
    assert command(tmp_path, "types", "CartPole-v1", "--output", module)[0] == 0
    text = module.read_text()
    module.write_text(re.sub("\nChecksum.*\n", "", text))
    assert (command(tmp_path, "types", "CartPole-v1", "--output", module)[0], module.read_text()) == (0, text)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a signal to one process")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_signal_leaves_no_process_of_an_env_that_hangs(name, folder):
    with subprocess.Popen(
        [*PROGRAM, "check", "my_envs:HangsWithServer"], cwd=folder, stderr=subprocess.PIPE
    ) as process:
        assert b"hanging\n" in iter(process.stderr.readline, b"")
        process.send_signal(getattr(signal, name))
        process.communicate(timeout=60)  # A process that is left would hold the pipe open.
    assert process.returncode != 0


def test_each_kind_of_fault_is_reported_and_a_line_for_each_env_comes_last(folder):
    names = ["my_envs:Careless", "nowhere:Env", "my_envs:Broken", "CartPole-v1"]
    status, output, _ = command(folder, "check", *names, PYTHONIOENCODING="ascii")
    expected = [
        r"my_envs:Careless failed: at step 1 .*reward must be one finite number, not 'n\\xe9ant'",
        r"my_envs:Careless failed: at step 1 .*obs\['time'\] has shape",
        r"my_envs:Careless failed: close raised OSError",
        "my_envs:Broken failed: the env's own code raised AssertionError",
        "my_envs:Careless failed: 3 kinds of fault in 300 steps",
        "nowhere:Env was not checked",
        "my_envs:Broken failed: 1 kind of fault in 2 steps",
        "CartPole-v1 passed",
    ]
    assert status == 1
    assert re.fullmatch(".*\n".join([*expected, ""]), output), output


def test_arguments_reach_the_env(folder):
    status, _, errors = command(folder, "types", "my_envs:sized", "--arg=size=3e-4", "--arg", " slippery = no")
    assert (status, ast.literal_eval(errors)) == (0, (3e-4, "", {"slippery": False}))
    output = command(folder, "check", "FrozenLake-v1", "--arg", "map_name=8x8", "--arg", "max_episode_steps=3")[1]
    assert "episodes ended: 100" in output


@pytest.mark.parametrize(
    ("arguments", "expected", "message"),
    [
        ("check CartPole-v1 --arg colour=red", 1, "from these arguments: .*colour.*It takes sutton_barto_reward"),
        ("check CartPole-v1 --arg max_episode_steps=many", 1, "max_episode_steps"),
        ("check CartPole-v1 --arg colour", 2, "'colour' is not NAME=VALUE"),
        ("check CartPole-v1 --steps 0", 2, "'0' is not a whole number of at least 1"),
        ("check CartPole-v1 --steps 10.000", 2, "ambiguous: write 10000"),
        ("types CartPole-v1 --output my_envs.py", 1, "would overwrite my_envs.py"),
        ("chekc", 2, "invalid choice: 'chekc'"),
    ],
)
def test_a_bad_argument_is_one_line(arguments, expected, message, folder):
    status, output, errors = command(folder, *arguments.split())
    assert (status, output) == (expected, "")
    assert re.fullmatch(f"error: .*{message}.*\n", errors), errors


def test_the_version_and_the_help(folder):
    assert (
        command(folder, "--version", program=[sys.executable, "-m", "rl_typing"])[1].split()[1] == rl_typing.__version__
    )
    for arguments in ([], ["check"], ["types"], ["audit"]):
        assert re.search(r"examples?:\n  rl-typing ", command(folder, *arguments, "--help")[1])


def test_a_package_that_registers_through_an_entry_point_is_found(tmp_path):
    (tmp_path / "plugin.py").write_text(
        "import gymnasium\ndef register(): gymnasium.register('Cart-v0', gymnasium.spec('CartPole-v1').entry_point)"
    )
    (metadata := tmp_path / "plugin-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: plugin\nVersion: 1")
    (metadata / "entry_points.txt").write_text("[gymnasium.envs]\nTheirs = plugin:register")
    assert command(tmp_path, "check", "Theirs/Cart-v0")[0] == 0
    (tmp_path / "plugin.py").write_text("import a_missing_library")
    assert "plugin:register raised ModuleNotFoundError" in command(tmp_path, "check", "Theirs/Cart-v0")[2]


def test_ctrl_c_and_a_closed_pipe_keep_the_findings(folder):
    status, output, errors = command(
        folder, "check", "my_envs:Interrupted", "CartPole-v1", "--arg=fault=late NaN reward"
    )
    assert status == 130
    assert re.fullmatch(r"the env was at .*my_envs.py:\d+, in step: raise Keyb.*\nerror: stopped by Ctrl-C\n", errors)
    assert re.fullmatch(".* at step 40 .*\n.* was stopped: 1 kind of fault in 45 steps\n.* was not checked\n", output)
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run(
        [*PROGRAM, "check", "my_envs:late"], cwd=folder, stdout=write, stderr=subprocess.PIPE, text=True
    )
    os.close(write)
    assert done.returncode == 1
    assert re.fullmatch(
        "noise.*\nerror: cannot write to stdout.*\n.* at step 40 .*\n.*1 kind of fault.*\n", done.stderr
    )


def test_only_the_module_reaches_stdout(folder):
    status, output, errors = command(folder, "types", "my_envs:noisy")
    assert (status, sorted(errors.splitlines())) == (0, ["at exit", "from C"])
    assert output.endswith("]\n")
    assert ast.get_docstring(ast.parse(output))


BAD_NAMES = {
    "CartPol-v1": "cannot make 'CartPol-v1': .*CartPole",
    "not an id!": "cannot make 'not an id!'",
    "nowhere:Env": "cannot import 'nowhere'",
    "unfinished:Env": "cannot import 'unfinished': .*a_missing_library",
    "script:Env": "cannot import 'script': SystemExit",
    "LunarLander-v2": "use `LunarLander-v3` instead.$",
    "my_envs:Missing": "has no 'Missing'",
    "my_envs:Mine/Drfit-v0": "registers no such id. The nearest are Mine/Drift-v0",
    "/no/such/file.py:Env": "there is no file '/no/such/file.py'",
    "my_envs.py": "names a file and no env",
    "my_envs:Mine/Moved-v0": "cannot import 'my_envs:Missing': AttributeError",
    "my_envs:Mine/Unfinished-v0": "cannot import 'unfinished:Env': .*a_missing_library",
    "my_envs:Mine/Needy-v0": "registered arguments: .*size",
    "my_envs:KEYS": "must be callable",
    "my_envs:needy": "no arguments: .*size",
    "my_envs:nothing": "takes a gymnasium.Env, not None",
    "my_envs:Mine/Nothing-v0": "does not give one Gymnasium env",
    "my_envs:vector": "is a vector env",
    "my_envs:Team": "multi-agent",
    "my_envs:circular": "observation_space contains itself",
}


def test_each_bad_name_is_one_line(folder):
    status, output, errors = command(folder, "check", *BAD_NAMES)
    assert (status, output.count("was not checked")) == (1, len(BAD_NAMES))
    for line, message in zip(errors.splitlines(), BAD_NAMES.values(), strict=True):
        assert re.match(f"error: .*{message}", line), line


def test_the_envs_own_exception_keeps_its_traceback(folder):
    status, _, errors = command(folder, "check", "my_envs:Broken")
    assert status == 1
    assert re.search(r'(?s)Traceback.*my_envs\.py".*own assertion.*raised at step 3', errors)


def test_an_env_that_ends_the_process_does_not_pass(folder):
    status, _, errors = command(folder, "check", "my_envs:Quits")
    assert status == 1
    assert re.search(r"(?s)SystemExit.*raised at step 1", errors)
    status, output, _ = command(folder, "check", "my_envs:QuitsFromC", "CartPole-v1", "--steps=5")
    assert status == 1
    assert re.match("my_envs:QuitsFromC failed: .* ended the process, with status 0\n.*\nCartPole-v1 passed", output)


def test_a_long_run_shows_progress_and_says_if_no_episode_ended(folder):
    assert re.match(
        r"check: step \d+ of 250\n", command(folder, "check", "my_envs:Slow", "--steps=250", "--no-replay")[2]
    )
    assert "no episode ended" in command(folder, "check", "my_envs:Mine/Limited-v0", "--steps=5")[1]


@pytest.fixture(scope="module")
def generated(folder):
    names = {
        "nested.py": "my_envs:nested",
        "cartpole.py": "CartPole-v1",
        "lake.py": "FrozenLake-v1",
        "cards.py": "Blackjack-v1",
        "senses.py": "my_envs:by_enum",
    }
    for file, name in names.items():
        status, output, errors = command(folder, "types", name, "--output", file)
        assert (status, output) == (0, ""), errors
    return list(names)


def test_generated_keys_stay_text_and_the_alias_is_checked_at_run_time(generated, folder):
    code = """if True:
        import gymnasium as gym, my_envs, nested, cartpole, senses, pytest
        from rl_typing.gym import as_env, as_vector_env
        assert sorted(senses.Observation.__annotations__) == ["far away", "sight"]
        as_env(my_envs.by_enum(), senses.MyEnv)
        as_vector_env(gym.vector.SyncVectorEnv([my_envs.by_enum] * 2), senses.MyVectorEnv)
        as_vector_env(gym.make_vec("CartPole-v1", 2), cartpole.CartPoleVectorEnv)
        assert cartpole.CartPoleEnv.__args__[2:] == (gym.spaces.Box, gym.spaces.Discrete), "not generic before 1.4"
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
