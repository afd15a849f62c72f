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


def agent(value: AgentID) -> None: ...
def module(value: ModuleID) -> None: ...
def policy(value: PolicyID) -> None: ...
def env(value: EnvID) -> None: ...
def episode(value: EpisodeID) -> None: ...
def per_agent(value: MultiAgentDict) -> None: ...
def rewards(value: MultiAgentDict[str, float]) -> None: ...
def per_env(value: MultiEnvDict) -> None: ...
def mapping(value: AgentToModuleMappingFn[str]) -> None: ...
def without_episode(agent: str) -> str:
    return agent


def by_number(agent: int, episode: object) -> str:
    return str(agent)


def to_number(agent: str, episode: object) -> int:
    return len(agent)


def same(value: AgentIDT) -> AgentIDT:
    return value


def calls(names: list[str], labels: dict[str, str], by_index: dict[int, float], flat: dict[str, float]) -> None:
    agent(names)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    agent(labels)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    agent({"red"})  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    same(names)  # type: ignore[type-var]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-specialization]  # ty: ignore[invalid-argument-type]
    module(0)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    policy(None)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    env(0.5)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    episode(None)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    per_agent(names)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    rewards(labels)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    rewards(by_index)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    per_env(flat)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    mapping(without_episode)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    mapping(by_number)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    mapping(to_number)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    module(is_agent_id("red"))  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]


def uses(value: AgentID, scores: MultiAgentMapping[str, float], writable: MultiAgentDict[str, float]) -> None:
    value.startswith("red")  # type: ignore[attr-defined]  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]  # pyrefly: ignore[missing-attribute]  # ty: ignore[missing-attribute]
    scores["red"] = 1.0  # type: ignore[index]  # pyright: ignore[reportIndexIssue]  # pyrefly: ignore[unsupported-operation]  # ty: ignore[invalid-assignment]
    writable["red"] = "won"  # type: ignore[assignment]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[unsupported-operation]  # ty: ignore[invalid-assignment]
