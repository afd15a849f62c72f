# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Identifiers of agents, modules, envs and episodes, and the containers keyed by them."""

from collections.abc import Callable, Hashable, Mapping
from typing import TypeAlias, TypeVar

from ._support.typevars import Agent, Env, Episode, Value

__all__ = [
    "AgentID",
    "AgentIDT",
    "AgentToModuleMappingFn",
    "EnvID",
    "EpisodeID",
    "ModuleID",
    "MultiAgentDict",
    "MultiAgentMapping",
    "MultiEnvDict",
    "PolicyID",
    "is_agent_id",
]
AgentID: TypeAlias = Hashable
"""What names an agent: any hashable value, such as `"red_0"`, `3` or `("red", 0)`.

Write it where code takes an id and never hands it back. Ids that go back to an env need that env's own type, as in
`dict[str, Net]`, or `AgentIDT` in code for any env: a `dict[str, Net]` is not a `dict[AgentID, Net]`. So do ids that
you sort, or look up in a `ModuleDict`. To a checker, `None` and torch tensors are hashable too;
`is_agent_id` refuses them.
"""

AgentIDT = TypeVar("AgentIDT", bound=Hashable)
"""The caller's own type of agent id, for a function that hands ids back.

With `def alive(done: dict[AgentIDT, bool]) -> list[AgentIDT]`, string ids come back as strings.
"""

ModuleID: TypeAlias = str
"""The name of one trainable module, which several agents may share: `"shared"`. It is not an `AgentID`."""

PolicyID: TypeAlias = str
"""The name of one policy, which several agents may share: `"attacker"`. RLlib's newer API calls it a `ModuleID`."""

EnvID: TypeAlias = int | str
"""Which env of several: its index in a vector env, or the name that an external env gave itself."""

EpisodeID: TypeAlias = int | str
"""What tells one episode from another: a number, or a string such as a UUID's hex form."""

MultiAgentDict: TypeAlias = dict[Agent, Value]
"""One value for each agent, by its id: `MultiAgentDict[str, float]`.

Without parameters, any dict passes. For an argument that you only read, prefer `MultiAgentMapping`.
"""

MultiAgentMapping: TypeAlias = Mapping[Agent, Value]
"""One value for each agent, by its id, and read-only: `MultiAgentMapping[str, float]`.

Unlike `MultiAgentDict`, it takes narrower values, so a `dict[str, int]` passes as rewards.
"""

MultiEnvDict: TypeAlias = dict[Env, dict[Agent, Value]]
"""A `MultiAgentDict` for each env, indexed as `values[env_id][agent_id]`: `MultiEnvDict[int, str, float]`.

Without parameters, any dict of dicts passes.
"""

AgentToModuleMappingFn: TypeAlias = Callable[[Agent, Episode], ModuleID]
"""A function of an agent's id and the episode that names the module to act for it: `AgentToModuleMappingFn[str]`.

It must take the episode even if it ignores it. The parameters are the types of the id and of the episode.
"""

def is_agent_id(value: object) -> bool:
    """Tell whether `value` can key a per-agent dict, by really hashing it.

    False for `None`, and for `("team", [1])`, which only claims to be hashable. Also false for tensors and NaN, alone
    or in a tuple, since an equal-looking one would not find the entry again.
    """
