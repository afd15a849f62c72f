"""Schedules and old-stack seeds, against RLlib's own code in another process."""

import random

import gymnasium as gym
import pytest
from programs import result_of

from rl_typing import as_schedule
from rl_typing.rllib import update_env_seed


def random_schedule(rng):
    # Few distinct timesteps, so that many repeat and many lookups hit one exactly.
    timesteps = [0, *sorted(rng.choices(range(0, 50, 5), k=rng.randint(1, 8)))]
    return [[timestep, rng.uniform(0, 1)] for timestep in timesteps]


@pytest.fixture(scope="module")
def rllibs():
    rng = random.Random(0)
    inputs = {
        "schedules": [3e-4, *(random_schedule(rng) for _ in range(200))],
        "seeds": [[0, 0, 0], [7, 3, 999], [7, 1000, 5]],
    }
    code = """
        import gymnasium as gym
        from ray.rllib.evaluation.rollout_worker import _update_env_seed_if_necessary
        from ray.rllib.utils.schedules.scheduler import Scheduler

        env = gym.make("CartPole-v1")
        schedulers = [Scheduler(schedule, framework=None) for schedule in inputs["schedules"]]
        result = {
            "schedules": [[float(scheduler.update(t)) for t in range(55)] for scheduler in schedulers],
            "seeds": [_update_env_seed_if_necessary(env, *row) or env.np_random_seed for row in inputs["seeds"]],
        }
    """
    outputs = result_of(code, inputs=inputs)
    return {kind: list(zip(inputs[kind], outputs[kind], strict=True)) for kind in inputs}


def test_schedules_give_rllibs_values(rllibs):
    for schedule, expected in rllibs["schedules"]:
        assert [*map(as_schedule(schedule), range(55))] == pytest.approx(expected, rel=1e-12), schedule


def test_update_env_seed_gives_rllibs_seeds(rllibs):
    env = gym.make("CartPole-v1")
    for arguments, expected in rllibs["seeds"]:
        update_env_seed(env, *arguments)
        assert env.np_random_seed == expected
