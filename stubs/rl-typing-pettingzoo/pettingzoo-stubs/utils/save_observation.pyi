# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo.utils.env import AECEnv as AECEnv, AgentID as AgentID, ParallelEnv as ParallelEnv

def _check_observation_saveable(
    env: AECEnv[AgentID, Any, Any] | ParallelEnv[AgentID, Any, Any], agent: AgentID
) -> None: ...
def save_observation(
    env: AECEnv[AgentID, Any, Any], agent: AgentID | None = None, all_agents: bool = False, save_dir: str = ...
) -> None: ...
