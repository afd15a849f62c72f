"""Rock, paper, scissors in PettingZoo, with a function that maps each agent to a policy."""

from collections.abc import Mapping

# PettingZoo is annotated but ships no py.typed. mypy needs `follow_untyped_imports` for it.
import pettingzoo  # pyright: ignore[reportMissingTypeStubs]

from rl_typing import AgentToModuleMappingFn, ModuleID, MultiAgentDict, ParallelEnvLike, PolicyFn, Seed, derive_seed

ROCK = 0


def always_rock(opponent_move: int) -> int:
    return ROCK


def beat_last_move(opponent_move: int) -> int:
    return (opponent_move + 1) % 3


def module_for(agent: str, episode: int) -> ModuleID:
    """The players change roles with each episode."""
    return "adaptive" if agent == f"player_{episode % 2}" else "stubborn"


def play(
    env: ParallelEnvLike[str, int, int],
    policies: Mapping[ModuleID, PolicyFn[int, int]],
    mapping: AgentToModuleMappingFn[str, int],
    episode: int,
    seed: Seed,
) -> MultiAgentDict[str, float]:
    obs, _ = env.reset(seed=seed)
    returns = dict.fromkeys(env.agents, 0.0)
    while env.agents:
        actions = {agent: policies[mapping(agent, episode)](obs[agent]) for agent in env.agents}
        obs, rewards, _, _, _ = env.step(actions)
        for agent, reward in rewards.items():
            returns[agent] += reward
    return returns


if __name__ == "__main__":
    game: ParallelEnvLike[str, int, int] = pettingzoo.make("parallel", "classic/rps-v2", max_cycles=10)
    for number in range(2):
        players = {"stubborn": always_rock, "adaptive": beat_last_move}
        print(play(game, players, module_for, number, derive_seed(0, vector_idx=number)))
    game.close()
