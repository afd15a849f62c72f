"""Finding out whether what an agent observes tells it the time."""

import numpy as np

from .._records import Episode
from .arrays import Array

# A number that changes by the same amount this many times in a row is a clock. Fewer could be a walk along a grid.
_STEPS_OF_PROOF = 8
# Larger arrays are images.
LARGEST_WITH_A_CLOCK = 1024


class ClockSearch:
    """Looks at the start of one episode for a number that counts its steps."""

    def __init__(self) -> None:
        self.episode: Episode | None = None
        self.vectors: list[Array] = []
        self.is_done = False

    def finds_clock(self, episode: Episode, vector: Array) -> bool:
        """Take the episode's next observation, and tell whether that proves a clock."""
        if episode is not self.episode or vector.shape != self.vectors[0].shape:
            self.episode, self.vectors = episode, []
        self.vectors.append(vector.astype(np.float64))
        # A short time limit must not hide the clock.
        limit = episode.lane.ending is not None and len(self.vectors) > _STEPS_OF_PROOF // 2
        if len(self.vectors) <= _STEPS_OF_PROOF and not limit:
            return False
        self.is_done = True
        with np.errstate(all="ignore"):
            changes = np.diff(self.vectors, axis=0)
            return bool(((changes[0] != 0) & np.isclose(changes, changes[0], rtol=1e-3, atol=0).all(0)).any())
