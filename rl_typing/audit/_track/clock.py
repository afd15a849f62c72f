"""Finding out whether what an agent observes tells it the time."""

from collections.abc import Hashable
from typing import Protocol

import numpy as np

from .arrays import Array

# The starts of this many episodes are compared, over this many steps.
EPISODES_COMPARED, STEPS_COMPARED = 4, 24
# Over fewer steps, a walk along a grid may look like a clock.
_LEAST_STEPS = 5
# Larger arrays are images.
LARGEST_WITH_A_CLOCK = 1024


class Episode(Protocol):
    steps: int

    def is_over(self) -> bool: ...


class ClockSearch:
    """Compares the first steps of a few episodes, in each form that the observations take on their way."""

    def __init__(self) -> None:
        self.episodes: list[Episode] = []
        self.vectors: dict[Hashable, dict[Episode, dict[int, Array]]] = {}
        self.wants_more = True

    def wants(self, episode: Episode, number: int) -> bool:
        """Tell whether the observation with this number in an episode is worth adding."""
        if not number and episode not in self.episodes:
            self._drop_short_episodes()
            if len(self.episodes) < EPISODES_COMPARED:
                self.episodes.append(episode)
            self.wants_more = not all(each.is_over() for each in self.episodes)
        return number <= STEPS_COMPARED and episode in self.episodes

    def _drop_short_episodes(self) -> None:
        for episode in list(self.episodes):
            if episode.is_over() and episode.steps < _LEAST_STEPS:
                self.episodes.remove(episode)
                for by_episode in self.vectors.values():
                    by_episode.pop(episode, None)

    def add(self, form: Hashable, episode: Episode, number: int, vector: Array) -> None:
        self.vectors.setdefault(form, {}).setdefault(episode, {})[number] = vector.astype(np.float64)

    def finds_clock(self) -> bool:
        with np.errstate(all="ignore"):
            return any(_holds_clock(list(by_episode.values())) for by_episode in self.vectors.values())


def _holds_clock(episodes: list[dict[int, Array]]) -> bool:
    long = [each for each in episodes if len(each) >= _LEAST_STEPS]
    if not long or len({vector.shape for each in long for vector in each.values()}) > 1:
        return False
    if np.all([_counts_steadily(each) for each in long], 0).any():
        return True
    # In any encoding, a clock is the same at each step of every episode, and differs from step to step.
    steps = sorted(set.intersection(*map(set, long)))
    table = np.array([[each[step] for step in steps] for each in long])
    if len(long) < 2 or len(steps) < _LEAST_STEPS:
        return False
    is_shared = (table == table[0]).all((0, 1))
    if is_shared.all() or not is_shared.any():
        return False
    return 2 * len(np.unique(table[0][:, is_shared], axis=0)) > len(steps)


def _counts_steadily(vectors: dict[int, Array]) -> Array:
    """Mark the numbers that change by the same amount at each step."""
    rates = np.diff(list(vectors.values()), axis=0) / np.diff(list(vectors))[:, None]
    steady: Array = (rates[0] != 0) & np.isclose(rates, rates[0], rtol=1e-3, atol=0).all(0)
    return steady
