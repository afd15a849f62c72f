from typing import Any, SupportsFloat

import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

from rl_typing import EnvLike, ParallelEnvLike, ResetReturn, SpaceStruct, Step, StepReturn, VectorEnvLike, as_step

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Infos = dict[str, dict[str, Any]]


class Echo:
    def reset(self, *, seed: int | None = None) -> ResetReturn[str]:
        return "start", {}

    def step(self, move: int) -> StepReturn[str]:
        return str(move), np.float32(1), True, False, {}

    def close(self) -> None: ...


class Echoes:
    num_envs = 2

    def reset(self, *, seed: int | None = None) -> ResetReturn[Floats]:
        return np.zeros(2), {}

    def step(self, moves: Floats) -> tuple[Floats, Floats, Flags, Flags, dict[str, Any]]:
        return moves, moves, moves > 0, moves < 0, {}

    def close(self) -> None: ...


class Duel:
    def __init__(self) -> None:
        self.agents = ["red"]

    def reset(self, seed: int | None = None) -> tuple[dict[str, bytes], Infos]:
        return {"red": b""}, {"red": {}}

    def step(
        self, moves: dict[str, int]
    ) -> tuple[dict[str, bytes], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        return {"red": b""}, {"red": 1.0}, {"red": True}, {"red": False}, {"red": {}}

    def close(self) -> None: ...


def single(env: EnvLike[str, int]) -> Step[str]:
    assert_type(env.reset(seed=0), tuple[str, dict[str, Any]])
    assert_type(env.step(0), tuple[str, SupportsFloat, bool, bool, dict[str, Any]])
    step = as_step(env.step(1))
    assert_type(step.obs, str)
    assert_type(step.reward, float)
    return step


def vector(envs: VectorEnvLike[Floats, Floats]) -> int:
    obs, _ = envs.reset()
    obs, rewards, terminated, truncated, _ = envs.step(obs)
    assert_type(obs, Floats)
    assert not rewards[terminated | truncated].size
    return assert_type(envs.num_envs, int)


def parallel(env: ParallelEnvLike[str, bytes, int]) -> dict[str, float]:
    assert_type(env.reset(seed=0)[0], dict[str, bytes])
    return env.step(dict.fromkeys(env.agents, 0))[1]


def bare(env: EnvLike, envs: VectorEnvLike, duel: ParallelEnvLike, wider: EnvLike[object, bool], step: Step) -> None:
    for each in (env, envs, duel, wider):
        each.close()


no_spaces: SpaceStruct = {"extras": ()}
assert single(Echo()) == ("1", 1.0, True, False, {})
assert vector(Echoes()) == 2
assert parallel(Duel()) == {"red": 1.0}
bare(Echo(), Echoes(), Duel(), Echo(), single(Echo()))
