"""`next_obs` from real vector envs, against what the envs inside them returned."""

import copy

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.spaces import Box, Dict, Discrete, Graph, MultiBinary, OneOf, Sequence, Text, Tuple
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AsyncVectorEnv, AutoresetMode, SyncVectorEnv
from gymnasium.vector.utils import concatenate, create_empty_array
from hypothesis import given, settings, strategies
from random_spaces import nested_spaces

from rl_typing import as_vector_step

SPACES = {
    "box": Box(0, 1, (2,)),
    "discrete": Discrete(99),
    "pair": Tuple([Discrete(99), Discrete(99)]),
    "nested": Dict(image=Box(0, 255, (2, 2), np.uint8), more=Tuple([MultiBinary(3), Dict(id=Discrete(99))])),
    "text": Dict(mission=Text(9), pair=Tuple([Text(9), Discrete(9)]), at=Discrete(99)),
    "sequence": Sequence(Box(0, 1, (2,))),
    "graph": Graph(Box(0, 1), None),
    "one of two texts": OneOf([Text(9), Text(9)]),
    "one of two numbers": OneOf([Discrete(99), Discrete(99)]),
    "numbers": Sequence(Discrete(99)),
    "one of": OneOf([Discrete(99), Box(0, 1, (2,))]),
}


class Sampler(gym.Env):
    action_space = Discrete(2)

    def __init__(self, space):
        self.observation_space = copy.deepcopy(space)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.observation_space.seed(int(self.np_random.integers(2**30)))
        return self.observation_space.sample(), {}

    def step(self, action):
        obs = self.observation_space.sample()
        self.last = obs
        return obs, 0.0, self.np_random.random() < 0.2, self.np_random.random() < 0.2, {}


def assert_next_obs_is_right(envs, mode):
    envs.reset(seed=0)
    resetting, episodes = np.zeros(envs.num_envs, bool), 0
    for _ in range(40):
        step = as_vector_step(envs.step(np.zeros(envs.num_envs, int)))
        obs_before = copy.deepcopy(step.obs)
        if not resetting.any():
            space, lasts = envs.single_observation_space, envs.get_attr("last")
            assert data_equivalence(step.next_obs, concatenate(space, lasts, create_empty_array(space, len(lasts))))
        assert data_equivalence(step.obs, obs_before)
        ended = step.terminations | step.truncations
        episodes += ended.sum()
        if mode is AutoresetMode.NEXT_STEP:
            resetting = ended
        elif mode is AutoresetMode.DISABLED and ended.any():
            envs.reset(options={"reset_mask": ended})
    envs.close()
    assert episodes > 5


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("space", SPACES)
@pytest.mark.parametrize("mode", AutoresetMode)
def test_next_obs_is_what_each_action_led_to(mode, space, count):
    assert_next_obs_is_right(SyncVectorEnv([lambda: Sampler(SPACES[space])] * count, autoreset_mode=mode), mode)


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("mode", AutoresetMode)
def test_next_obs_from_other_processes(mode):
    assert_next_obs_is_right(AsyncVectorEnv([lambda: Sampler(SPACES["nested"])] * 2, autoreset_mode=mode), mode)


def right_or_refused(space, count):
    envs = SyncVectorEnv([lambda: Sampler(space)] * count, autoreset_mode=AutoresetMode.SAME_STEP)
    try:
        assert_next_obs_is_right(envs, AutoresetMode.SAME_STEP)
    except ValueError as error:
        return "refused" if "can be read in two ways" in str(error) else str(error)
    return "right"


@pytest.mark.parametrize("part", [Text(9), Graph(Box(0, 1), None)], ids=["text", "graph"])
def test_a_tuple_as_long_as_the_number_of_envs_cannot_be_told_from_a_sequence(part):
    assert [right_or_refused(Tuple([part, part]), count) for count in (1, 2, 3)] == ["right", "refused", "right"]


@settings(max_examples=60)
@given(nested_spaces(), strategies.integers(1, 3))
def test_next_obs_is_right_or_raises_for_any_space(space, count):
    assert right_or_refused(space, count) in ("right", "refused")


class Scripted(gym.Env):
    """Ends after as many steps as its last action says."""

    def __init__(self, space, first, later, last):
        self.observation_space, self.action_space = space, Discrete(9)
        self.first, self.later, self.last = first, later, last

    def reset(self, *, seed=None, options=None):
        return self.first, {}

    def step(self, action):
        return self.last if action else self.later, 0.0, bool(action), False, {}


@pytest.mark.parametrize(
    ("space", "first", "later", "last"),
    [
        (Box(0, 9, (1,), np.float64), np.array([0.1]), np.float32([0.2]), np.float32([2])),
        (Box(0, 9, (1,)), np.float32([0.5]), np.array([1]), np.array([2])),
        (Box(0, 9, (1,)), np.float32([0.5]), np.float32([0.5]), np.array([2])),
        (Dict(at=Box(0, 9, (1,))), *({"at": np.float32([at]), "extra": "text"} for at in range(3))),
    ],
    ids=["float32 steps", "int steps", "ints at the end", "extra keys"],
)
def test_values_that_gymnasium_batches_are_batched_alike(space, first, later, last):
    envs = SyncVectorEnv([lambda: Scripted(space, first, later, last)] * 2, autoreset_mode=AutoresetMode.SAME_STEP)
    envs.reset()
    expected = concatenate(space, [later, last], create_empty_array(space, 2))
    assert data_equivalence(as_vector_step(envs.step([0, 1])).next_obs, expected)
