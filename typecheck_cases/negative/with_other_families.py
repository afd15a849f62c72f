# These two are annotated, but ship no py.typed.
import dm_env  # pyright: ignore[reportMissingTypeStubs]
import gymnasium as gym
import numpy as np
import pettingzoo  # pyright: ignore[reportMissingTypeStubs]
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import DummyVecEnv
from torch import Tensor

from rl_typing import AECEnvLike, DmEnvLike, EnvLike, SB3VecEnvLike, TimeStepLike, VectorEnvLike

Floats = NDArray[np.float32]


def turns(env: AECEnvLike[str, int, int]) -> None: ...
def deepmind(env: DmEnvLike) -> None: ...
def timed(step: TimeStepLike) -> None: ...
def single(env: EnvLike) -> None: ...
def baselines(envs: SB3VecEnvLike) -> None: ...
def vector(envs: VectorEnvLike) -> None: ...
def on_torch(envs: VectorEnvLike[Tensor, Tensor, Tensor]) -> None: ...


def neighbours(
    parallel: pettingzoo.ParallelEnv[str, int, int],
    spoken: pettingzoo.AECEnv[str, int, str | None],
    control: dm_env.Environment,
    env: gym.Env[int, int],
    vec_env: DummyVecEnv,
    numpy_envs: gym.vector.VectorEnv[Tensor, Tensor, Floats],
    torch_envs: gym.vector.VectorEnv[Tensor, Tensor, Tensor],
) -> None:
    turns(parallel)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    turns(spoken)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    deepmind(env)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    single(control)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    timed(env.step(0))  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    baselines(numpy_envs)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    vector(vec_env)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    vector(torch_envs)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    on_torch(numpy_envs)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]


def uses(aec: AECEnvLike[str, int, int], control: DmEnvLike[int, int], envs: SB3VecEnvLike[Floats, Floats]) -> None:
    aec.step("left")  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    control.reset(seed=0)  # type: ignore[call-arg]  # pyright: ignore[reportCallIssue]  # pyrefly: ignore[unexpected-keyword]  # ty: ignore[unknown-argument]
    control.step(0).observation.shape  # type: ignore[attr-defined]  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]  # pyrefly: ignore[missing-attribute]  # ty: ignore[missing-attribute]
    envs.reset(seed=0)  # type: ignore[call-arg]  # pyright: ignore[reportCallIssue]  # pyrefly: ignore[unexpected-keyword]  # ty: ignore[unknown-argument]
