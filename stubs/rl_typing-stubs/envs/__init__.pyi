# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""What environments offer, as protocols that the libraries' classes meet without inheriting."""

from ._gymnasium import EnvLike, ResetReturn, SpaceStruct, StepReturn, VectorEnvLike
from ._pettingzoo import ParallelEnvLike

__all__ = ["EnvLike", "ParallelEnvLike", "ResetReturn", "SpaceStruct", "StepReturn", "VectorEnvLike"]
