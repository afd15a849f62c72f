# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo.utils.env import AECEnv as AECEnv

def average_total_reward(
    env: AECEnv[Any, Any, Any], max_episodes: int = 100, max_steps: int = 10000000000
) -> float: ...
