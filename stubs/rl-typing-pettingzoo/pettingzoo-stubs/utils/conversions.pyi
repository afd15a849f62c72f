# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from collections.abc import Callable
from typing import Any

from pettingzoo._typed import ConvertedParallel, ConvertedTurns
from pettingzoo.utils import AgentSelector as AgentSelector
from pettingzoo.utils.env import (
    ActionType as ActionType,
    AECEnv as AECEnv,
    AgentID as AgentID,
    ObsType as ObsType,
    ParallelEnv as ParallelEnv,
)
from pettingzoo.utils.wrappers import OrderEnforcingWrapper as OrderEnforcingWrapper

def parallel_wrapper_fn(env_fn: Callable[..., Any]) -> Callable[..., Any]: ...
def aec_wrapper_fn(par_env_fn: Callable[..., Any]) -> Callable[..., Any]: ...
def aec_to_parallel(
    aec_env: AECEnv[AgentID, ObsType, ActionType],
) -> ConvertedParallel[AgentID, ObsType, ActionType] | Any: ...
def parallel_to_aec(
    par_env: ParallelEnv[AgentID, ObsType, ActionType | None],
) -> ConvertedTurns[AgentID, ObsType, ActionType | None] | Any: ...
def turn_based_aec_to_parallel(
    aec_env: AECEnv[AgentID, ObsType, ActionType | None],
) -> ConvertedParallel[AgentID, ObsType, ActionType | None] | Any: ...
def to_parallel(
    aec_env: AECEnv[AgentID, ObsType, ActionType],
) -> ConvertedParallel[AgentID, ObsType, ActionType] | Any: ...
def from_parallel(
    par_env: ParallelEnv[AgentID, ObsType, ActionType | None],
) -> ConvertedTurns[AgentID, ObsType, ActionType | None] | Any: ...

class aec_to_parallel_wrapper(ParallelEnv[AgentID, ObsType, ActionType]):
    aec_env: Any
    render_mode: Any
    state_space: Any

    def __init__(self, aec_env: Any) -> None: ...

class parallel_to_aec_wrapper(AECEnv[AgentID, ObsType, ActionType | None]):
    env: Any
    render_mode: Any
    state_space: Any

    def __init__(self, parallel_env: ParallelEnv[AgentID, ObsType, ActionType | None]) -> None: ...
    _live_agents: Any
    _actions: dict[AgentID, ActionType | None]
    _agent_selector: Any
    new_agents: Any
    new_values: Any

    def add_new_agent(self, new_agent: Any) -> None: ...
    _observations: Any

    def close(self) -> None: ...
    def __str__(self) -> str: ...

class turn_based_aec_to_parallel_wrapper(ParallelEnv[AgentID, ObsType, ActionType | None]):
    aec_env: AECEnv[AgentID, ObsType, ActionType | None]
    state_space: Any
    render_mode: Any

    def __init__(self, aec_env: AECEnv[AgentID, ObsType, ActionType | None]) -> None: ...
