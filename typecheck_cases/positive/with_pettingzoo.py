# PettingZoo is annotated but ships no py.typed.
import pettingzoo  # pyright: ignore[reportMissingTypeStubs]
from pettingzoo.utils.wrappers.base_parallel import BaseParallelWrapper  # pyright: ignore[reportMissingTypeStubs]
from typing_extensions import assert_type

from rl_typing import AgentIDT, FullAECEnvLike, FullParallelEnvLike, MultiAgentDict, ParallelEnvLike


def play(env: ParallelEnvLike[AgentIDT, int, int]) -> MultiAgentDict[AgentIDT, float]:
    env.reset(seed=0)
    return env.step({agent: move for move, agent in enumerate(env.agents)})[1]


def declared(env: pettingzoo.ParallelEnv[str, int, int]) -> dict[str, float]:
    wrapped: BaseParallelWrapper[str, int, int] = BaseParallelWrapper(env)
    assert play(wrapped) == play(env)
    return assert_type(play(env), dict[str, float])


assert declared(pettingzoo.make("parallel", "classic/rps-v2")) == {"player_0": -1, "player_1": 1}


def sizes(env: FullParallelEnvLike[str, int, int]) -> list[int]:
    return [env.action_space(agent).n + env.observation_space(agent).n for agent in env.possible_agents]


def standing(env: FullAECEnvLike[str, int, int]) -> list[float]:
    env.reset()
    assert not any((*env.terminations.values(), *env.truncations.values(), *env.infos.values()))
    return [env.rewards[agent] for agent in env.possible_agents]


def both(parallel: pettingzoo.ParallelEnv[str, int, int], turns: pettingzoo.AECEnv[str, int, int | None]) -> None:
    assert (sizes(parallel), standing(turns)) == ([7, 7], [0, 0])


both(pettingzoo.make("parallel", "classic/rps-v2"), pettingzoo.make("aec", "classic/rps-v2"))
