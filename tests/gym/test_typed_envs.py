import ast
import pickle
import re
import typing

import gymnasium as gym
import numpy as np
import pytest
from derive_stubs import TABLE
from gymnasium import wrappers
from gymnasium.spaces import Box, Dict, Discrete, Tuple
from modules import parse
from support import run_fresh

from rl_typing.gym import Info, Infos, TypedEnv, TypedVectorEnv, as_env, as_vector_env, make, make_vec, wrap


def test_every_result_is_gymnasiums_own_object():
    assert (make, make_vec) == (gym.make, gym.make_vec)
    env, envs = make("CartPole-v1"), make_vec("CartPole-v1", 2)
    assert as_env(env, Box, Discrete) is as_env(env, gym.Space, gym.Space[int]) is env
    assert as_vector_env(envs, Box, Discrete) is envs
    limited = wrap(env, wrappers.TimeLimit, max_episode_steps=1)
    assert (type(limited), limited.env) == (wrappers.TimeLimit, env)
    assert wrap(envs, wrappers.vector.ClipReward, 0, 1).env is envs


def test_the_types_work_in_annotations_at_run_time():
    def use(env: TypedEnv[int, int, Box, Discrete], envs: TypedVectorEnv[int], info: Info, infos: Infos): ...

    hints = typing.get_type_hints(use)
    assert pickle.loads(pickle.dumps(hints)) == hints
    assert typing.get_args(hints["env"]) == (int, int, Box, Discrete)
    env, envs = make("CartPole-v1"), make_vec("CartPole-v1", 2)
    assert [isinstance(value, TypedEnv) for value in (env, envs)] == [True, False]
    assert [isinstance(value, TypedVectorEnv) for value in (env, envs)] == [False, True]
    assert isinstance(env.reset()[1], Info)

    class Mine(TypedEnv[int, int]): ...

    assert not isinstance(env, Mine)


def test_importing_loads_gymnasium_and_no_other_framework():
    code = "import sys, rl_typing.gym; print(sorted(sys.modules.keys() & {'gymnasium', 'jax', 'torch', 'ale_py'}))"
    assert run_fresh(code) == "['gymnasium']\n"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: as_env(make("Pendulum-v1"), Box, Discrete),
            r"action space of Pendulum-v1 is Box\(.*\(\.\.\., Box, Box\)",
        ),
        (lambda: as_env(make("Blackjack-v1"), Box, Discrete), r"observation space .* not a Box.*Tuple, Discrete"),
        (lambda: as_env(make("CartPole-v1"), Box(0, 1), Discrete), "takes the class of the observation space"),
        (lambda: as_env(make_vec("CartPole-v1"), Box, Discrete), "is a vector env: write as_vector_env"),
        (lambda: as_env("CartPole-v1", Box, Discrete), r"build it first, with make\('CartPole-v1'\)"),
        (lambda: as_vector_env(make("CartPole-v1"), Box, Discrete), "is one env: write as_env"),
        (lambda: as_vector_env(make_vec("CartPole-v1"), Box, Box), r"Discrete\(2\), not a Box"),
        (
            lambda: wrap(make("FrozenLake-v1"), wrappers.FlattenObservation),
            r"from a Discrete .* to a Box .*: write as_env\(FlattenObservation\(env, \.\.\.\), Box, Discrete\)",
        ),
        (lambda: wrap(make("CartPole-v1"), wrappers.DtypeObservation, np.float64), "float32 .* to a Box of float64"),
        (lambda: wrap(make("CartPole-v1"), wrappers.FrameStackObservation, 4), "rank 1 to .* rank 2"),
        (lambda: wrap(make_vec("CartPole-v1"), wrappers.vector.DtypeObservation, np.float64), "as_vector_env"),
        (lambda: wrap(make_vec("CartPole-v1"), wrappers.vector.DictInfoToList), "changes the types of what"),
        (
            lambda: wrap(
                make_vec("CartPole-v1"), lambda e: wrappers.vector.NormalizeReward(wrappers.vector.DictInfoToList(e))
            ),
            "DictInfoToList changes the types of what",
        ),
        (lambda: wrap(make("CartPole-v1"), lambda env: None), "must return one env, not None"),
        (lambda: wrap(None, wrappers.TimeLimit, 5), "wrap takes a gymnasium.Env, not None"),
    ],
)
def test_a_mismatch_names_what_was_found_and_what_to_write(call, message):
    with pytest.raises(TypeError, match=message):
        call()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("maker", "module"), [(make, wrappers), (make_vec, wrappers.vector)])
def test_wrap_warns_of_statistics_over_normalised_rewards(maker, module):
    wrap(wrap(maker("CartPole-v1"), module.RecordEpisodeStatistics), module.NormalizeReward)
    with pytest.warns(UserWarning, match="logs normalised returns"):
        wrap(module.ClipReward(module.NormalizeReward(maker("CartPole-v1")), -1, 1), module.RecordEpisodeStatistics)


def test_wrap_looks_inside_nested_spaces_and_allows_new_bounds():
    def with_space(env, inner):
        return wrappers.TransformObservation(env, lambda obs: obs, Dict(state=Tuple([inner])))

    env = with_space(make("CartPole-v1"), Box(0, 1, (2,)))
    assert wrap(env, with_space, Box(-5, 5, (3,))).env is env
    with pytest.raises(TypeError, match=r"observation_space\['state'\]\[0\] from a Box of float32"):
        wrap(env, with_space, Box(0, 1, (2,), np.float64))


def test_no_id_that_this_gymnasium_registers_is_called_wrong():
    body = parse(TABLE).body
    lists = {node.target.id: node.value for node in body if isinstance(node, ast.AnnAssign)}
    functions = [node for node in body if isinstance(node, ast.FunctionDef)]
    refusals = [node for node in functions if re.match(r"This_\w*env_", ast.unparse(node.returns))]
    refused = {item.value for node in refusals for item in lists[node.args.args[0].annotation.id].slice.elts}
    assert "LunarLander-v2" in refused
    assert refused & gym.registry.keys() == set()
