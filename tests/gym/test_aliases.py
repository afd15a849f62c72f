"""Aliases, generated or written, held against the spaces of an env."""

import types

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.spaces import Box, Dict, Discrete, MultiDiscrete, OneOf, Sequence, Text
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from hypothesis import given, settings
from numpy.typing import NDArray
from random_spaces import nested_spaces

from rl_typing._cli.codegen import types_module
from rl_typing._support.hints import hint_fault
from rl_typing.gym import TypedEnv, TypedVectorEnv, as_env, as_vector_env, make, make_vec


class Words(gym.Space[str]):
    """It has no `sample`."""


class Pairs(gym.Space[tuple[int, list[str]] | None]): ...


def with_spaces(observations, actions=None):
    env = gym.Env()
    env.observation_space, env.action_space = observations, Discrete(2) if actions is None else actions
    return env


def generated(env):
    module = types.ModuleType("generated")
    exec(types_module(env), vars(module))
    return module


@settings(max_examples=150)
@given(nested_spaces(), nested_spaces())
def test_as_env_accepts_what_was_generated_and_real_samples_fit_it(observations, actions):
    env = with_spaces(observations, actions)
    module = generated(env)
    assert as_env(env, module.MyEnv) is env
    for space, hint in ((observations, module.Observation), (actions, module.Action)):
        space.seed(0)
        assert [hint_fault(space.sample(), hint, "sample") for _ in range(3)] == [None] * 3


@pytest.mark.parametrize(
    ("space", "hint"),
    [
        (Words(), str),
        (Pairs(), tuple[int, list[str]] | None),
        (Sequence(Text(3), stack=True), tuple[str, ...]),
    ],
)
def test_the_generated_type_of_an_unusual_space(space, hint):
    module = generated(env := with_spaces(space))
    assert module.Observation == hint
    assert as_env(env, module.MyEnv) is env


@pytest.mark.parametrize(
    ("space", "hint", "message"),
    [
        (OneOf([Discrete(2), Text(3)]), tuple[int, int], r"obs\[1\] is .*\(str\), not int"),
        (OneOf([Discrete(2), Text(3)]), tuple[int, str], r"obs\[1\] is .*, not str"),
        (
            Dict(a=Sequence(Box(0, 1))),
            dict[str, tuple[NDArray[np.int64], ...]],
            r"obs\['a'\]\[0\] is an array of float32",
        ),
        (Words(), int, r"obs is '' \(str\), not int"),
    ],
)
def test_every_branch_is_checked_from_the_space_itself(space, hint, message):
    with pytest.raises(TypeError, match=message):
        as_env(with_spaces(space), TypedEnv[hint])


def test_the_dtype_of_a_space_is_checked_where_gymnasium_lets_it_be_given():
    env = with_spaces(Box(0, 1, (2,), np.float64))
    assert as_env(env, TypedEnv[NDArray[np.floating], int, Box]) is env
    if getattr(Box, "__parameters__", ()):  # From Gymnasium 1.4.
        assert as_env(env, Box[np.float64], Discrete) is env
        for wrong in ([Box[np.float32], Discrete], [TypedEnv[object, int, Box[np.float32]]]):
            with pytest.raises(TypeError, match=r"float64.*, not a Box of float32"):
                as_env(env, *wrong)


def test_a_vector_alias_is_held_against_the_batches():
    envs, floats = make_vec("CartPole-v1", 2), np.ndarray[tuple[int, int], np.dtype[np.float32]]
    assert as_vector_env(envs, TypedVectorEnv[floats, NDArray[np.int64], Box, Discrete, Box, MultiDiscrete]) is envs
    for alias, message in [
        (TypedVectorEnv[NDArray[np.float64]], r"obs is an array of float32 with shape \(2, 4\)"),
        (TypedVectorEnv[floats, int], "action is an array of int64"),
        (TypedVectorEnv[floats, object, Box, Box], "the action space .* not a Box"),
        (TypedVectorEnv[floats, object, Box, Discrete, Box, Discrete], "the batched action space"),
        (TypedEnv[floats], "an alias of TypedVectorEnv, not of TypedEnv"),
    ]:
        with pytest.raises(TypeError, match=message):
            as_vector_env(envs, alias)


def test_autoreset_names_the_mode_that_the_code_needs():
    same, later = (
        SyncVectorEnv([lambda: make("CartPole-v1")], autoreset_mode=mode)
        for mode in (AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP)
    )
    for spelling in (AutoresetMode.SAME_STEP, "SameStep", " same-step", "SAME_STEP"):
        assert as_vector_env(same, Box, Discrete, autoreset=spelling) is same
    assert as_vector_env(gym.wrappers.vector.ClipReward(same, 0, 1), TypedVectorEnv[object], autoreset="SameStep")
    with pytest.raises(ValueError, match=r"is in AutoresetMode.NEXT_STEP, but this code needs .*SAME_STEP: write"):
        as_vector_env(later, Box, Discrete, autoreset=AutoresetMode.SAME_STEP)
    with pytest.raises(ValueError, match=r"autoreset must be one of .*, not 'same'"):
        as_vector_env(same, Box, Discrete, autoreset="same")
    with pytest.raises(TypeError, match=r"not True \(bool\)"):
        as_vector_env(same, Box, Discrete, autoreset=True)
