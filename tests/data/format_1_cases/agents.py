import enum
from typing import assert_type

from rl_typing import (
    AgentID,
    AgentIDT,
    AgentToModuleMappingFn,
    EnvID,
    EpisodeID,
    ModuleID,
    MultiAgentDict,
    MultiAgentMapping,
    MultiEnvDict,
    PolicyID,
    is_agent_id,
)


class Side(enum.Enum):
    HOME = 1


def alive(done: MultiAgentMapping[AgentIDT, bool]) -> list[AgentIDT]:
    return [agent for agent, flag in done.items() if not flag]


def count(values: MultiAgentDict, read_only: MultiAgentMapping, per_env: MultiEnvDict) -> int:
    return len(values) + len(read_only) + len(per_env)


def total(rewards: MultiAgentMapping[str, float]) -> float:
    return sum(rewards.values())


def first(rewards: MultiEnvDict[int, str, float]) -> MultiAgentDict[str, float]:
    assert_type(rewards[0]["red"], float)
    return rewards[0]


def by_team(agent: str, episode: object) -> ModuleID:
    return agent.partition("_")[0]


def module_of(typed: AgentToModuleMappingFn[str], bare: AgentToModuleMappingFn) -> PolicyID:
    return assert_type(typed("red_0", None), str) + bare("blue_0", None)


def label(env: EnvID, episode: EpisodeID) -> str:
    return f"{env}/{episode}"


agents: list[AgentID] = ["red_0", 3, ("red", 0), Side.HOME, frozenset({1})]
assert all(assert_type(is_agent_id(agent), bool) for agent in agents)

done: dict[str, bool] = {"red": True, "blue": False}
goals: dict[str, int] = {"red": 2}
by_env: dict[int, dict[str, float]] = {0: {"red": 1.0}}
assert assert_type(alive(done), list[str]) == ["blue"]
assert count(done, goals, by_env) == 4
assert total(goals) == 2
assert first(by_env) == {"red": 1.0}
assert module_of(by_team, by_team) == "redblue"
assert label(0, "a1") + label("sim", 7) == "0/a1sim/7"
