"""Q-learning at tic-tac-toe in PettingZoo, where agents take turns and a function maps each to a policy."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

# PettingZoo is annotated but ships no py.typed. mypy needs `follow_untyped_imports` for it, or the opt-in stubs.
import pettingzoo  # pyright: ignore[reportMissingTypeStubs]
from numpy.typing import NDArray

from rl_typing import AgentToModuleMappingFn, FullAECEnvLike, ModuleID, MultiAgentDict, Terminated, derive_seed

Board = dict[str, NDArray[np.int8]]
Game = FullAECEnvLike[str, Board, int]


class Player:
    """Keeps a value for each move on each board, and plays at random with probability `epsilon`."""

    def __init__(self, epsilon: float, seed: int) -> None:
        self.epsilon, self.rng = epsilon, np.random.default_rng(seed)
        self.values: defaultdict[bytes, list[float]] = defaultdict(lambda: [0.0] * 9)

    def best(self, board: Board) -> tuple[float, int]:
        values = self.values[board["observation"].tobytes()]
        return max((values[move], move) for move in range(9) if board["action_mask"][move])

    def act(self, board: Board) -> int:
        explores = self.rng.random() < self.epsilon
        return int(self.rng.choice(np.flatnonzero(board["action_mask"]))) if explores else self.best(board)[1]

    def learn(self, before: Board, move: int, reward: float, after: Board, terminated: Terminated) -> None:
        values = self.values[before["observation"].tobytes()]
        values[move] += 0.5 * (reward + (0.0 if terminated else self.best(after)[0]) - values[move])


def module_for(agent: str, episode: int) -> ModuleID:
    """The players change sides with each episode."""
    return "learner" if agent == f"player_{episode % 2 + 1}" else "random"


def play(
    env: Game, players: Mapping[ModuleID, Player], mapping: AgentToModuleMappingFn[str, int], episode: int
) -> dict[ModuleID, float]:
    env.reset(seed=derive_seed(0, vector_idx=episode))
    returns = dict.fromkeys(players, 0.0)
    # An agent learns what its move led to only at its next turn.
    moves: MultiAgentDict[str, tuple[Board, int]] = {}
    for agent in env.agent_iter():
        board, reward, terminated, truncated, _ = env.last()
        assert board is not None
        module = mapping(agent, episode)
        returns[module] += reward
        if agent in moves:
            players[module].learn(*moves[agent], reward, board, Terminated(terminated))
        if terminated or truncated:
            env.step(None)
        else:
            moves[agent] = board, players[module].act(board)
            env.step(moves[agent][1])
    return returns


if __name__ == "__main__":
    game: Game = pettingzoo.make("aec", "classic/tictactoe-v3")
    both = {"learner": Player(0.05, seed=0), "random": Player(1.0, seed=1)}
    scores = [play(game, both, module_for, number)["learner"] for number in range(4000)]
    print(f"the learner's mean score: first {np.mean(scores[:300]):.2f}, last {np.mean(scores[-300:]):.2f}")
    game.close()
