# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""What environments offer, as protocols that the libraries' classes meet without inheriting."""

from ._dm_env import DmEnvLike, TimeStepLike
from ._gymnasium import EnvLike, ResetReturn, SpaceStruct, StepReturn, VectorEnvLike
from ._pettingzoo import AECEnvLike, FullAECEnvLike, FullParallelEnvLike, ParallelEnvLike
from ._samples import SpaceSample
from ._sb3 import SB3VecEnvLike

__all__ = [
    "AECEnvLike",
    "DmEnvLike",
    "EnvLike",
    "FullAECEnvLike",
    "FullParallelEnvLike",
    "ParallelEnvLike",
    "ResetReturn",
    "SB3VecEnvLike",
    "SpaceSample",
    "SpaceStruct",
    "StepReturn",
    "TimeStepLike",
    "VectorEnvLike",
]
