import contextlib
import copy
import traceback
from typing import Any, Generic, Literal, TypedDict, TypeVar

import gymnasium as gym
import numpy as np
import pytest
from faulty_envs import FAULTS, Drift, with_fault
from gymnasium.spaces import Box, Dict, Discrete, Graph, MultiBinary, MultiDiscrete, OneOf, Sequence, Text, Tuple
from gymnasium.utils.env_checker import check_env
from numpy.typing import NDArray

from rl_typing.gym import TypedEnv, as_env, check_rollout, make, make_vec, wrap

T = TypeVar("T")
NESTED = Dict(
    parts=Tuple([Discrete(3, start=-2), MultiBinary(2), MultiDiscrete([2, 3])]),
    words=Sequence(Text(5)),
    either=OneOf([Discrete(2), Box(0, 1, ())]),
    graph=Graph(Box(0, 1), None),
)


class Sampler(gym.Env):
    action_space = Discrete(2)

    def __init__(self, space, change=lambda obs: obs):
        self.observation_space, self.change, self.steps = copy.deepcopy(space), change, 0

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.observation_space.seed(int(self.np_random.integers(2**30)))
        return self.observation_space.sample(), {}

    def step(self, action):
        self.steps += 1
        return self.change(self.observation_space.sample()), 0, np.bool_(self.np_random.random() < 0.1), False, {}


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_caught_with_its_step_and_cause(fault):
    with pytest.raises(AssertionError, match=FAULTS[fault]):
        check_rollout(with_fault(fault))


def test_correct_envs_pass_and_keep_their_action_generator():
    assert len(FAULTS) == 22
    for env in (Drift(), Sampler(NESTED), gym.wrappers.RecordEpisodeStatistics(make("CartPole-v1"))):
        state = copy.deepcopy(env.action_space.np_random.bit_generator.state)
        check_rollout(env, seed=np.int64(3))
        assert env.action_space.np_random.bit_generator.state == state


@pytest.mark.parametrize(
    ("part", "message"),
    [
        (
            {"parts": (1, np.zeros(2, np.int8), np.zeros(2, int))},
            r"obs\['parts'\]\[0\] is 1 \(int\), but its space is Discrete\(3, start=-2",
        ),
        (
            {"parts": (0, np.zeros(2, np.int8), np.array([0, 3]))},
            r"obs\['parts'\]\[2\]\[1\] is 3, but its space wants 0 to 2",
        ),
        ({"parts": (0,)}, r"obs\['parts'\] is \(0,\) \(tuple\), but its space is Tuple"),
        ({"words": ("ok", "far too long")}, r"obs\['words'\]\[1\] is 'far too long'"),
        ({"either": (0, 7)}, r"obs\['either'\]\[1\] is 7"),
        ({"graph": None}, r"obs\['graph'\] is None"),
        ({"more": 1}, r"obs has the extra keys \['more'\]"),
    ],
)
def test_the_path_leads_into_any_space(part, message):
    with pytest.raises(AssertionError, match=message):
        check_rollout(Sampler(NESTED, lambda obs: obs | part))


def test_buffers_that_take_turns_are_caught():
    def into_next_buffer(obs):
        buffers[env.steps % 3][:] = obs
        return buffers[env.steps % 3]

    buffers, env = np.zeros((3, 1), np.float32), Sampler(Box(0, 1), into_next_buffer)
    with pytest.raises(AssertionError, match="as returned at step 1, has changed in place"):
        check_rollout(env)


def test_an_observation_that_only_the_last_step_overwrites_is_caught():
    def overwrite_late(obs):
        if len(returned) == 5:
            returned[2][:] = 0
        returned.append(obs)
        return obs

    returned = []
    with pytest.raises(AssertionError, match="as returned at step 3, has changed in place"):
        check_rollout(Sampler(Box(0, 1, (2,)), overwrite_late), steps=6, replay=False)


@pytest.mark.parametrize("shift", [-2, 2])
def test_an_observation_beyond_either_bound_is_caught(shift):
    with pytest.raises(AssertionError, match=r"at step 1 .*obs\[0\] is"):
        check_rollout(Sampler(Box(0, 1, (2,)), lambda obs: obs + shift), steps=3, replay=False)


def test_one_info_dict_at_every_step_is_caught():
    class Counting(Drift):
        def step(self, action):
            info["time"] = self.time
            return *super().step(action)[:4], info

    info = {}
    with pytest.raises(AssertionError, match=r"step 2 .*info dict.* changed in place"):
        check_rollout(Counting())


def test_a_later_reset_is_checked_too():
    class Forgetful(Drift):
        def reset(self, *, seed=None, options=None):
            return super().reset(seed=seed)[0] if seed is None else super().reset(seed=seed)

    with pytest.raises(AssertionError, match=r"in the reset after step 50: reset must return \(obs, info\)"):
        check_rollout(Forgetful())


def test_it_runs_the_steps_asked_for_and_on_to_the_end_of_a_limited_first_episode():
    check_rollout(Drift("float64 last observation"), steps=49)
    check_rollout(Drift("seed ignored"), replay=False)
    spec = gym.envs.registration.EnvSpec("Drift-v0", Drift, max_episode_steps=50, kwargs={"fault": "late NaN reward"})
    with pytest.raises(AssertionError, match="step 40"):
        check_rollout(make(spec))
    check_rollout(make(spec), steps=5)


def test_only_the_default_count_goes_on_to_the_time_limit():
    env = make("MountainCar-v0", max_episode_steps=500)
    rewards = []
    counted = gym.wrappers.TransformReward(env, lambda reward: rewards.append(reward) or reward)
    for steps, least, most in ((5, 10, 30), (None, 1000, 1030)):
        rewards.clear()
        check_rollout(counted, steps=steps)
        assert least <= len(rewards) <= most


def test_the_default_goes_on_to_the_end_of_an_env_that_has_no_declared_limit():
    class Long(gym.Wrapper):
        def reset(self, **arguments):
            self.steps, self.first = 0, super().reset(**arguments)
            return self.first

        def step(self, action):
            self.steps += 1
            return self.first[0].copy(), np.nan if self.steps == 2500 else 0.0, False, self.steps == 2500, {}

    with pytest.raises(AssertionError, match=r"at step 2500 .* reward must be one finite number"):
        check_rollout(Long(Drift()))


def test_it_builds_no_second_env():
    built = []
    spec = gym.envs.registration.EnvSpec("Logs-v0", lambda: built.append(1) or Drift())
    check_rollout(make(spec), steps=5)
    assert built == [1]


@pytest.mark.parametrize("inner", [lambda mask: mask, lambda mask: {"legal": [mask]}], ids=["flat", "nested"])
def test_an_array_in_the_info_that_changes_in_place_is_reported(inner):
    class Masks(Drift):
        mask = np.zeros(2)

        def step(self, action):
            self.mask += 1
            return *super().step(action)[:4], {"mask": inner(self.mask)}

    with pytest.raises(AssertionError, match=r"at step 2 .*info\['mask'\], as returned last, has changed in place"):
        check_rollout(Masks(), steps=5)


def test_a_space_that_contains_itself_or_is_too_deep_is_refused():
    circular, deep, env = Dict(), Discrete(2), Drift()
    circular["self"] = circular
    for _ in range(1000):
        deep = Tuple([deep])
    for env.observation_space, cause in ((circular, "contains itself"), (deep, "nested more than 100 deep")):
        for call in (check_rollout, lambda env: as_env(env, Dict, Box), lambda env: wrap(env, gym.Wrapper)):
            with pytest.raises(ValueError, match=cause):
                call(env)


class Pair(TypedDict):
    at: NDArray[np.floating]
    id: int


PAIR = Dict(at=Box(0, 1, (2,)), id=Discrete(3))


@pytest.mark.parametrize(
    ("space", "right", "wrong"),
    [
        (Box(0, 1), NDArray[np.float32], NDArray[np.float64]),
        (Box(0, 1), np.ndarray[tuple[int], Any], np.ndarray[tuple[int, int], Any]),
        (Box(0, 1), np.ndarray, int),
        (Discrete(2), int, np.ndarray),
        (Discrete(2), Literal[0, 1], str | None),
        (Tuple([Discrete(2), Text(3)]), tuple[np.int64, str], tuple[int, str, str]),
        (Sequence(Text(3)), tuple[str, ...], list[str]),
        (PAIR, Pair, TypedDict("Other", {"at": Any})),
        (PAIR, "NotDefinedAtRunTime", dict[str, np.ndarray]),
    ],
    ids=str,
)
@pytest.mark.parametrize("base", [gym.Env, TypedEnv])
def test_the_declared_observation_is_held_against_the_real_one(base, space, right, wrong):
    def declaring(hint):
        class Declared(base[hint, int]): ...

        class Mine(Sampler, Declared): ...

        return gym.wrappers.TimeLimit(Mine(space), 9)

    check_rollout(declaring(right), steps=20, replay=False)
    with pytest.raises(AssertionError, match=r"obs.* is .*, not .*, which Mine declares"):
        check_rollout(declaring(wrong), steps=20, replay=False)


def test_the_declared_action_is_found_through_generic_bases():
    class Middle(gym.Env[Any, list[T]], Generic[T]): ...

    class Mine(Middle[str], Drift): ...

    with pytest.raises(AssertionError, match=r"action is an array of float32 .*, not list\[str\]"):
        check_rollout(Mine())


def test_the_envs_own_exception_keeps_its_traceback_and_gains_the_step():
    def explode(obs):
        return obs if env.steps < 7 else 1 / 0

    env = Sampler(Box(0, 1), explode)
    with pytest.raises(ZeroDivisionError) as caught:
        check_rollout(env)
    text = "".join(traceback.format_exception(caught.value))
    assert "in explode" in text
    assert "check_rollout: raised at step 7" in text


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: check_rollout(make_vec("CartPole-v1")), TypeError, "is a vector env"),
        (lambda: check_rollout(Drift), TypeError, "call the class"),
        (lambda: check_rollout(Drift(), steps=0), ValueError, "steps must be at least 1"),
        (lambda: check_rollout(Drift(), seed=None), TypeError, "seed must be an int"),
        (lambda: check_rollout(gym.Env()), AssertionError, "observation_space must be a Gymnasium space"),
    ],
)
def test_bad_input(call, error, message):
    with pytest.raises(error, match=message):
        call()


def faults_of(env, **options):
    with pytest.raises(AssertionError) as caught:
        check_rollout(env, **options)
    return str(caught.value).splitlines()


@pytest.mark.parametrize("fault", FAULTS)
def test_one_fault_is_reported_once(fault):
    assert len(faults_of(with_fault(fault))) == 1


def test_each_kind_of_fault_is_reported_and_none_hides_another():
    class Careless(Drift):
        def step(self, action):
            obs, reward, terminated, truncated, info = super().step(action)
            obs = {"position": obs["position"].astype(float) + 5, "time": obs["time"][None]}
            return obs, np.nan if self.time > 9 else reward, int(terminated), truncated, info

    found = faults_of(Careless("one fixed seed"))
    causes = [
        "terminated must be a bool",
        "has dtype float64",
        "wants -1.0 to 1.0",
        "has shape",
        "finite",
        "different seeds",
    ]
    assert [cause in line for cause, line in zip(causes, found, strict=True)] == [True] * 6


def test_without_the_replay_only_what_needs_no_repeat_is_refused():
    for fault in ("one fixed seed", "`np.random` seeded instead", "unseeded noise in the info"):
        check_rollout(with_fault(fault), replay=False)
    assert "options" in faults_of(with_fault("`reset` without `options`"), replay=False)[0]


class NumpyTruncated(Drift):
    def step(self, action):
        obs, reward, terminated, truncated, info = super().step(action)
        return obs, reward, terminated, np.bool_(truncated), info


class Old(Drift):
    def reset(self, seed=None):
        return super().reset(seed=seed)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("maker", "message"),
    [
        (NumpyTruncated, "truncated must be the built-in False"),
        (Old, r"unexpected keyword argument 'options': write"),
        (lambda: Sampler(Dict(inner=Dict())), "empty Dict"),
    ],
)
def test_whatever_check_env_refuses_is_refused(maker, message):
    spec = gym.envs.registration.EnvSpec("Faulty-v0", maker)
    with pytest.raises((AssertionError, OSError, gym.error.Error)):
        check_env(make(spec, disable_env_checker=True).unwrapped, skip_render_check=True)
    with pytest.raises(AssertionError, match=message):
        check_rollout(make(spec, disable_env_checker=True))


def test_the_actions_do_not_share_the_envs_stream():
    class Guessing(Sampler):
        action_space = Discrete(5)

        def reset(self, *, seed=None, options=None):
            gym.Env.reset(self, seed=seed)
            return 0, {}

        def step(self, action):
            right.append(action == self.np_random.integers(5))
            return 0, float(right[-1]), False, False, {}

    right = []
    check_rollout(Guessing(Discrete(1)))
    assert 0.1 < np.mean(right) < 0.3


@pytest.mark.parametrize("replaced", [False, True], ids=["one space", "a space for each step"])
def test_only_legal_moves_are_played(replaced):
    class Legal(Discrete):
        def sample(self):
            return super().sample(np.array([move not in env.taken for move in range(9)], np.int8))

    class Board(gym.Env):
        observation_space, action_space = Discrete(10), Legal(9)

        def reset(self, *, seed=None, options=None):
            super().reset(seed=seed)
            self.action_space.seed(seed)
            self.taken = set()
            return 0, {}

        def step(self, action):
            legal.append(action not in self.taken)
            self.taken.add(action)
            self.action_space = Legal(9) if replaced else self.action_space
            return len(self.taken), float(action), len(self.taken) == 9, False, {}

    legal, env = [], Board()
    check_rollout(env)
    assert len(legal) > 600
    assert all(legal)


def test_an_env_that_draws_from_its_unseeded_action_space_does_not_repeat():
    class Opponent(Drift):
        def step(self, action):
            return super().step(self.action_space.sample() if self.time > 5 else action)

    assert "replay: obs['position'] differs" in faults_of(Opponent())[0]


@pytest.mark.parametrize(
    ("reward", "message"),
    [
        (np.zeros(2, np.float32), None),
        (np.array(0.5), None),
        (np.zeros(3, np.float32), r"reward has shape \(3,\), but its space wants \(2,\)"),
        (np.array([0, np.nan], np.float32), r"reward\[1\] is nan"),
    ],
)
def test_several_rewards_are_held_against_the_reward_space(reward, message):
    class Objectives(Drift):
        reward_space = Box(0, 1, (2,))

        def step(self, action):
            obs, _, *rest = super().step(action)
            return obs, reward.copy(), *rest

    with pytest.raises(AssertionError, match=message) if message else contextlib.nullcontext():
        check_rollout(gym.wrappers.TimeLimit(Objectives(), 20))


def test_a_time_limit_that_is_never_meant_to_be_reached_is_not_waited_for():
    env = make(gym.envs.registration.EnvSpec("Endless-v0", Sampler, kwargs={"space": Discrete(2)}), 10**9)
    env.unwrapped.step = lambda action: (steps.append(action) or 0, 0.0, False, False, {})
    steps = []
    check_rollout(env, steps=50, replay=False)
    assert 50 <= len(steps) < 60
