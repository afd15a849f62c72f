"""How the checks' time grows with their input."""

import timeit
import types
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, OneOf, Text
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from rl_typing import as_vector_step, check_batch
from rl_typing._cli.codegen import types_module
from rl_typing.gym import as_env

Job = Callable[[], object]
ENVS = 4096


class Ending(gym.Env[Any, Any]):
    """Gives one observation, and ends at every step."""

    def __init__(self, space: gym.Space[Any], obs: object = None) -> None:
        self.observation_space, self.action_space, self.obs = space, Discrete(2), obs

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        return self.obs, {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        return self.obs, 0.0, True, False, {}


def _step(space: gym.Space[Any], obs: object, count: int) -> Callable[[], Any]:
    envs = SyncVectorEnv([lambda: Ending(space, obs)] * count, autoreset_mode=AutoresetMode.SAME_STEP)
    envs.reset()
    return partial(envs.step, np.zeros(count, int))


def _next_obs(space: gym.Space[Any], obs: object, count: int) -> Job:
    step = as_vector_step(_step(space, obs, count)())
    return lambda: step.next_obs


def _batch(count: int) -> Job:
    return partial(check_batch, {agent: {"rewards": np.ones(8), "obs": np.ones((8, 3))} for agent in range(count)})


def _alias(count: int) -> Job:
    choices = OneOf([Dict({f"choice{at}": Discrete(2)}) for at in range(count)])
    env = Ending(Dict({"choice": choices, **{f"key{at}": Discrete(2) for at in range(count)}}))
    module = types.ModuleType("generated")
    exec(types_module(env), vars(module))
    return partial(as_env, env, module.EndingEnv)


def _types(count: int) -> Job:
    return partial(types_module, Ending(Dict({f"{'sensor' * 9}{at}": Discrete(2) for at in range(count)})))


def _seconds(job: Job) -> float:
    return min(timeit.repeat(job, number=1, repeat=7))


def growth() -> Iterator[list[str]]:
    """Yield a table of each check's time on an input, as a multiple of its time on a tenth of that input."""
    yield ["Check", "Input", "Time", "Against a tenth of the input", "Against the envs' step"]
    for name, space, obs in (("float64 for a float32 `Box`", Box(0, 1, (4,)), np.ones(4)), ("`Text`", Text(9), "go")):
        large, small = (_seconds(_next_obs(space, obs, count)) for count in (ENVS, ENVS // 10))
        share = large / _seconds(_step(space, obs, ENVS))
        yield ["`next_obs`", f"{ENVS:,} envs, {name}", f"{large * 1e3:.1f} ms", f"{large / small:.1f}", f"{share:.2f}"]
    jobs = [
        ("`check_batch`", "{:,} agents", _batch, 4000),
        ("`as_env`", "a `OneOf` of {0:,} beside {0:,} keys", _alias, 400),
        ("`rl-typing types`", "{:,} keys with a common prefix", _types, 4000),
    ]
    for name, text, job, size in jobs:
        large, small = _seconds(job(size)), _seconds(job(size // 10))
        yield [name, text.format(size), f"{large * 1e3:.1f} ms", f"{large / small:.1f}", ""]
