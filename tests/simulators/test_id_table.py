"""The generated overloads, read back from their file and held against the real envs."""

import ast
import numbers
import typing

import gymnasium as gym
import numpy as np
import pytest
from derive_ids import TABLE, known_ids, table_text
from env_signatures import specs
from gymnasium.vector import AutoresetMode
from modules import parse

from rl_typing import as_vector_step

pytestmark = pytest.mark.filterwarnings("ignore")

BODY = parse(TABLE).body
LISTS = {node.target.id: node.value for node in BODY if isinstance(node, ast.AnnAssign)}
ATARI = [spec.id for spec in specs() if "ale_py" in spec.entry_point]
# Each game takes a while to load, so each spelling of an id is tried with one.
GAMES = {"ALE/Qbert-v5", "Berzerk-v0", "Venture-v4", "HeroNoFrameskip-v0", "AirRaidNoFrameskip-v4"}
SAMPLED = {spec.id for spec in specs()} - set(ATARI) | GAMES


def literals(annotation):
    node = LISTS.get(ast.unparse(annotation), annotation)
    return [part.value for part in ast.walk(node) if isinstance(part, ast.Constant)]


def declarations(function):
    """Yield each sampled id with the keywords that its overload needs, and the type arguments that it declares."""
    for node in BODY:
        if isinstance(node, ast.FunctionDef) and node.name == function and isinstance(node.returns, ast.BinOp):
            annotations = {argument.arg: argument.annotation for argument in node.args.args + node.args.kwonlyargs}
            keywords = {
                name: literals(annotations[name])[0]
                for name in ("continuous", "vectorization_mode")
                if name in annotations and "Literal" in ast.unparse(annotations[name])
            }
            if keywords.get("vectorization_mode") == "async":
                keywords["vectorization_mode"] = "sync"  # The same values, with no process to start.
            for name in sorted(SAMPLED.intersection(literals(annotations["id"]))):
                declared = [ast.unparse(part) for part in node.returns.left.slice.elts]
                yield pytest.param(name, keywords, declared, id=f"{name}{keywords or ''}")


def holds(value, declared):
    hint = eval(declared, {"np": np}) if isinstance(declared, str) else declared
    if typing.get_origin(hint) is np.ndarray:
        shape, dtype = map(typing.get_args, typing.get_args(hint))
        return isinstance(value, np.ndarray) and (value.ndim, value.dtype) == (len(shape), dtype[0])
    if typing.get_origin(hint) is tuple:
        return all(holds(*pair) for pair in zip(value, typing.get_args(hint), strict=True))
    return isinstance(value, int | np.integer) and hint is int


def is_space(space, declared):
    return declared in (
        f"{type(space).__name__}[np.{space.dtype}]",
        type(space).__name__,
        f"{type(space).__name__}[Any]",
    )


def forms(sample, declared):
    """Return the action in each spelling that its declared type allows."""
    array = np.asarray(sample)
    return {
        "IntOrItem": lambda: [int(array), np.int32(array)],
        "DiscreteActionOrItem": lambda: [int(array), np.int32(array), array],
        "IntArray": lambda: [array, array.astype(np.int32)],
        "IntArrayOrList": lambda: [array, array.astype(np.int32), array.tolist()],
        "Float32Array": lambda: [array],
        "FloatArray": lambda: [array, array.astype(np.float64)],
        "FloatArrayOrList": lambda: [array, array.astype(np.float64), array.tolist()],
        "FloatArraysOrList": lambda: [array, array.astype(np.float64), list(array)],
    }[declared]()


def test_the_table_is_what_the_registries_give():
    assert TABLE.read_text(encoding="utf-8") == table_text(), "run `nox -s stubs`"


@pytest.mark.parametrize("function", ["make", "make_vec"])
def test_every_sampled_id_is_declared(function):
    assert {case.values[0] for case in declarations(function)} == SAMPLED
    assert len(known_ids()) > 380


def test_no_list_is_too_long_for_pyrefly():
    assert max(len(literals(names)) for names in LISTS.values()) <= 256


@pytest.mark.parametrize(("name", "keywords", "declared"), list(declarations("make")))
def test_an_env_returns_and_accepts_what_is_declared(name, keywords, declared):
    obs_type, action_type, obs_space, action_space = declared[:4]
    env = gym.make(name, **keywords)
    env.action_space.seed(0)
    assert is_space(env.observation_space, obs_space)
    assert is_space(env.action_space, action_space)
    for action in forms(env.action_space.sample(), action_type):
        assert holds(env.reset(seed=0)[0], obs_type)
        obs, reward, terminated, truncated, info = env.step(action)
        assert holds(obs, obs_type)
        assert isinstance(reward, numbers.Real)
        assert {type(terminated), type(truncated)} <= {bool, np.bool_}
        assert isinstance(info, dict)


@pytest.mark.parametrize(("name", "keywords", "declared"), list(declarations("make_vec")))
def test_a_vector_env_returns_and_accepts_what_is_declared(name, keywords, declared):
    obs_type, action_type, *space_types, rewards_type = declared
    envs = gym.make_vec(name, 2, **keywords)
    envs.action_space.seed(0)
    spaces = (envs.single_observation_space, envs.single_action_space, envs.observation_space, envs.action_space)
    assert all(map(is_space, spaces, space_types))
    assert holds(envs.reset(seed=0)[0], obs_type)
    for actions in forms(envs.action_space.sample(), action_type):
        step = as_vector_step(envs.step(actions))
        assert holds(step.obs, obs_type)
        assert holds(step.rewards, rewards_type)


def test_next_obs_from_ales_own_vector_env_is_the_frame_before_the_reset():
    def last_step(mode):
        envs = gym.make_vec("ALE/Breakout-v5", 2, autoreset_mode=mode, max_num_frames_per_episode=200)
        envs.reset(seed=0)
        while not (step := as_vector_step(envs.step(np.array([2, 3])))).truncations.any():
            pass
        return step

    same, later = last_step(AutoresetMode.SAME_STEP), last_step(AutoresetMode.NEXT_STEP)
    assert np.array_equal(same.next_obs, later.obs)
    assert not np.array_equal(same.obs, later.obs)
