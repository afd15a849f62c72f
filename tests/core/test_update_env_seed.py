import warnings

import numpy as np
import pytest

from rl_typing.rllib import update_env_seed


class Recorder:
    def __init__(self):
        self.seeds = []

    def reset(self, *, seed):
        self.seeds.append(seed)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ((7, 0, 999), 1006),
        ((7, 1000, 999), 1_001_006),
        ((0, 0, 0), 0),
        ((np.int32(2**31 - 1), np.int32(1), np.int8(1)), 2**31 + 1000),
    ],
)
def test_rllibs_formula_with_no_limit_on_the_worker(arguments, expected):
    env = Recorder()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        update_env_seed(env, *arguments)
    assert env.seeds == [expected]
    assert type(env.seeds[0]) is int


def test_env_1000_repeats_the_next_workers_seed_with_a_warning():
    env = Recorder()
    with pytest.warns(UserWarning, match="seeds repeat.*derive_seed") as caught:
        update_env_seed(env, 7, 0, 1000)
    update_env_seed(env, 7, 1, 0)
    assert env.seeds == [1007, 1007]
    assert caught[0].filename == __file__


def test_none_leaves_the_env_alone():
    env = Recorder()
    update_env_seed(env, None, 0, 5000)
    assert env.seeds == []


def test_the_envs_exception_comes_through():
    class Unseedable:
        def reset(self): ...

    with pytest.raises(TypeError, match="unexpected keyword argument 'seed'"):
        update_env_seed(Unseedable(), 7, 0, 0)


@pytest.mark.parametrize(("arguments", "error"), [((7.0, 0, 0), TypeError), ((7, -1, 0), ValueError)])
def test_bad_arguments_are_refused(arguments, error):
    with pytest.raises(error, match="must"):
        update_env_seed(Recorder(), *arguments)
