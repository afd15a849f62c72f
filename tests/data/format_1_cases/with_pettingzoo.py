from typing import assert_type

# PettingZoo is annotated but ships no py.typed.
import pettingzoo  # pyright: ignore[reportMissingTypeStubs]
from pettingzoo.utils.wrappers.base_parallel import BaseParallelWrapper  # pyright: ignore[reportMissingTypeStubs]

from rl_typing import AgentIDT, MultiAgentDict, ParallelEnvLike


def play(env: ParallelEnvLike[AgentIDT, int, int]) -> MultiAgentDict[AgentIDT, float]:
    env.reset(seed=0)
    return env.step({agent: move for move, agent in enumerate(env.agents)})[1]


def declared(env: pettingzoo.ParallelEnv[str, int, int]) -> dict[str, float]:
    wrapped: BaseParallelWrapper[str, int, int] = BaseParallelWrapper(env)
    assert play(wrapped) == play(env)
    return assert_type(play(env), dict[str, float])


assert declared(pettingzoo.make("parallel", "classic/rps-v2")) == {"player_0": -1, "player_1": 1}
