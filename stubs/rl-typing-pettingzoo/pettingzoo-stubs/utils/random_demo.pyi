# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo.utils.env import AECEnv as AECEnv

def random_demo(env: AECEnv[Any, Any, Any], render: bool = True, episodes: int = 1) -> float: ...
