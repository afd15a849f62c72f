import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from rl_typing import EnvLike, ParallelEnvLike, SpaceStruct, VectorEnvLike, as_step

Floats = NDArray[np.float64]


def single(env: EnvLike[Floats, int]) -> None: ...
def vector(envs: VectorEnvLike) -> None: ...
def parallel(env: ParallelEnvLike) -> None: ...
def spaces(struct: SpaceStruct) -> None: ...


def calls(
    env: gym.Env[Floats, int],
    continuous: gym.Env[Floats, Floats],
    relabelled: gym.Wrapper[str, int, Floats, int],
    envs: gym.vector.VectorEnv[Floats, int, Floats],
) -> None:
    single(continuous)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    single(relabelled)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    single(envs)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    vector(env)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    parallel(env)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    as_step(env.reset())  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    as_step(envs.step(0))  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    spaces(env)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    spaces(gym.spaces.Discrete)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    spaces({"obs": env.observation_space.sample()})  # type: ignore[dict-item]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-assignment]  # ty: ignore[invalid-argument-type]
