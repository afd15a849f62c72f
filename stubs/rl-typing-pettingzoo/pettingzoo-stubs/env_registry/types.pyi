# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any, Literal, TypeAlias

from pettingzoo.utils.env import AECEnv as AECEnv, ParallelEnv as ParallelEnv

_AECEnv: TypeAlias = AECEnv[Any, Any, Any]
_ParallelEnv: TypeAlias = ParallelEnv[Any, Any, Any]
EnvType = Literal["aec", "parallel"]
