"""The algorithms of Stable-Baselines3 and sb3-contrib get no finding, and a mistake around them does."""

import multiprocessing
import re
from copy import deepcopy
from functools import partial

import gymnasium as gym
import pytest
import sb3_contrib
import stable_baselines3 as sb3
from gymnasium import wrappers
from stable_baselines3.common.callbacks import EvalCallback
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv, VecFrameStack, VecMonitor, VecNormalize
from trainers import report_of, rules_of

from rl_typing.audit import audited

pytestmark = pytest.mark.filterwarnings("ignore")

SMALL = {"policy_kwargs": {"net_arch": [16]}}
ON_POLICY = {"n_steps": 32, "batch_size": 32, **SMALL}
OFF_POLICY = {"learning_starts": 96, "batch_size": 32, "buffer_size": 999, **SMALL}
CART, PENDULUM = "CartPole-v1", "Pendulum-v1"
ALGORITHMS = {
    "A2C": (sb3.A2C, CART, SMALL),
    "PPO": (sb3.PPO, CART, ON_POLICY),
    "PPO with gSDE": (sb3.PPO, PENDULUM, {"use_sde": True, **ON_POLICY}),
    "DQN": (sb3.DQN, CART, {"train_freq": 1, "n_steps": 3, **OFF_POLICY}),
    "SAC": (sb3.SAC, PENDULUM, OFF_POLICY),
    "TD3": (sb3.TD3, PENDULUM, OFF_POLICY),
    "DDPG": (sb3.DDPG, PENDULUM, OFF_POLICY),
    "CrossQ": (sb3_contrib.CrossQ, PENDULUM, OFF_POLICY),
    "MaskablePPO": (sb3_contrib.MaskablePPO, CART, ON_POLICY),
    "QRDQN": (sb3_contrib.QRDQN, CART, {**OFF_POLICY, "train_freq": 1, "policy_kwargs": {"n_quantiles": 32}}),
    "RecurrentPPO": (sb3_contrib.RecurrentPPO, CART, {**ON_POLICY, "n_epochs": 2}),
    "TQC": (sb3_contrib.TQC, PENDULUM, OFF_POLICY),
    "TRPO": (sb3_contrib.TRPO, PENDULUM, ON_POLICY),
}


@pytest.mark.parametrize("name", ALGORITHMS)
def test_an_algorithm_is_left_alone(name):
    algorithm, env_id, settings = ALGORITHMS[name]
    with audited() as report:
        envs, judge = (make_vec_env(env_id, count, 0, env_kwargs={"max_episode_steps": 20}) for count in (2, 1))
        model = algorithm("MlpLstmPolicy" if "Recurrent" in name else "MlpPolicy", envs, seed=0, **deepcopy(settings))
        model.learn(
            160, EvalCallback(judge, None, None, 2, 30, verbose=0), **{"use_masking": False} if "Mask" in name else {}
        )
    assert {"stale-obs", "stale-gradient", "broadcast"} <= set(report.applied), report
    # The recurrent critic's rows are padded and reordered, so they cannot be traced.
    assert ("target-not-detached" in report.applied) is ("Recurrent" not in name), report


@pytest.mark.parametrize(("name", "gae_lambda"), [("PPO", 0.8), ("A2C", 0.8), ("DQN", None), ("TD3", None)])
def test_the_discount_and_lambda_are_the_configured_ones(name, gae_lambda):
    algorithm, env_id, settings = ALGORITHMS[name]
    settings = deepcopy(settings) | ({"gae_lambda": gae_lambda} if gae_lambda else {"n_steps": 1})
    with audited(time_limit=15) as report:
        algorithm("MlpPolicy", make_vec_env(env_id, 2, 0), gamma=0.97, seed=0, **settings).learn(256)
    assert [(equation.discount, equation.gae_lambda) for equation in report.equations] == [(0.97, gae_lambda)], report
    assert "time-limit-as-terminal" in report.applied, report


def test_sacs_discount_and_entropy_weight_are_the_configured_ones():
    with audited(time_limit=15) as fixed:
        sb3.SAC("MlpPolicy", PENDULUM, gamma=0.97, ent_coef=0.3, seed=0, **deepcopy(OFF_POLICY)).learn(128)
    assert [(each.discount, each.entropy_weight) for each in fixed.equations] == [(0.97, 0.3)], fixed
    with audited(time_limit=15) as learnt:
        model = sb3.SAC("MlpPolicy", PENDULUM, gamma=0.97, seed=0, **deepcopy(OFF_POLICY)).learn(128)
    assert [(each.discount, each.entropy_weight) for each in learnt.equations] == [(0.97, None)], learnt
    low, high = re.search(r"the entropy's weight lies between (\S+) and (\S+)", str(learnt)).groups()
    assert (float(low), float(high)) == pytest.approx((model.log_ent_coef.exp().item(), 1), abs=2e-3)


def test_an_n_step_dqns_discount_and_n_are_the_configured_ones():
    with audited(time_limit=15) as report:
        sb3.DQN("MlpPolicy", CART, gamma=0.97, n_steps=4, train_freq=1, seed=0, **deepcopy(OFF_POLICY)).learn(160)
    assert [(each.discount, each.n_steps) for each in report.equations] == [(0.97, 4)], report
    assert {"reset-obs-as-next", "time-limit-as-terminal"} <= set(report.applied), report


@pytest.mark.parametrize("method", sorted({"forkserver", "spawn"} & {*multiprocessing.get_all_start_methods()}))
def test_the_time_limit_reaches_workers_that_inherit_nothing(method):
    with audited(time_limit=5):
        (envs := SubprocVecEnv([partial(gym.make, PENDULUM)], method)).reset()
        ended = [envs.step([[0.0]])[2].item() for _ in range(5)]
        envs.close()
    assert ended == [False] * 4 + [True]


def test_a_buffer_that_takes_a_time_limit_for_terminal_is_reported():
    with pytest.raises(AssertionError, match="time-limit-as-terminal"), audited(time_limit=15):
        buffer = {"handle_timeout_termination": False}
        sb3.TD3("MlpPolicy", PENDULUM, replay_buffer_kwargs=buffer, seed=0, **deepcopy(OFF_POLICY)).learn(128)


def test_gymnasiums_key_in_a_list_of_infos_is_reported():
    script = """if True:
        from stable_baselines3.common.env_util import make_vec_env
        (envs := make_vec_env("CartPole-v1", 2, 0)).reset()
        finals = [info.get("final_observation") for _ in range(30) for info in envs.step([0, 0])[3]]
    """
    report = report_of(script)
    assert rules_of(report) == ["dead-info-key"]
    assert 'This env calls it "terminal_observation"' in str(report)


def test_normalised_frames_in_a_stack_of_bytes_are_reported():
    def make():
        space = gym.spaces.Box(0, 255, (6,), "uint8")
        return wrappers.TransformObservation(gym.make(CART), lambda obs: space.sample(), space)

    with pytest.raises(AssertionError, match="outside-space: VecNormalize returns fractions"), audited():
        (envs := VecFrameStack(VecNormalize(make_vec_env(make, 2, 0)), 2)).reset()
        envs.step([0, 1])


def test_a_search_with_no_gradient_is_left_alone():
    with audited() as report:
        sb3_contrib.ARS("LinearPolicy", CART, n_delta=2, seed=0).learn(200)
    assert "stale-obs" in report.applied


@pytest.mark.parametrize("policy", ["CnnPolicy", "MultiInputPolicy"])
def test_images_and_dicts_are_recognised(policy):
    def frame(obs):
        image = space.sample()
        return image if policy == "CnnPolicy" else {"image": image, "state": obs}

    space, env = gym.spaces.Box(0, 255, (36, 36, 3), "uint8"), gym.make(CART)
    both = gym.spaces.Dict(image=space, state=env.observation_space)
    with audited() as report:
        env = wrappers.TransformObservation(env, frame, space if policy == "CnnPolicy" else both)
        sb3.DQN(policy, env, **deepcopy(OFF_POLICY)).learn(112)
    assert {"swapped-obs", "target-not-detached"} <= set(report.applied), report


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="this system cannot fork")
def test_envs_in_other_processes_are_seen_through_their_wrappers():
    with pytest.raises(AssertionError, match="VecMonitor is outside VecNormalize"), audited() as report:
        envs = VecMonitor(VecNormalize(SubprocVecEnv([lambda: gym.make(CART)] * 2, "fork")))
        sb3.PPO("MlpPolicy", envs, **deepcopy(ON_POLICY)).learn(64)
        envs.close()
    assert (report.steps, len(report.findings), "stale-obs" in report.applied) == (64, 1, True)
