"""Remembering the log-probabilities of the latest batches of actions, since a soft target holds one."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

import numpy as np

from .arrays import Array, as_array
from .observations import Rows
from .values import UNKNOWN, serials_of

if TYPE_CHECKING:
    from torch import Tensor

# An update draws actions for its observations and for the next ones, perhaps for two policies.
_DRAWS_KEPT = 4
# What scripts add inside the logarithm of the correction for `tanh`.
_USUAL_EPSILON = 1e-6


class Draws:
    def __init__(self) -> None:
        # Each batch's serials, and its log-probabilities in each spelling, of shape (spellings, rows).
        self.latest: deque[tuple[Array, Array]] = deque(maxlen=_DRAWS_KEPT)

    def note(self, rows: Rows, action: Tensor, log_prob: Tensor) -> None:
        """Keep a log-probability as it is, and with each usual correction for squashing the action with `tanh`."""
        count, first = len(rows.observations), next(filter(None, rows.observations), None)
        if first is None or first.episode.lane.actions.is_discrete:
            return
        drawn = as_array(action).reshape(count, -1).astype(np.float64)
        # In the script's own precision, which matters where `tanh` is close to 1.
        slope = as_array(1 - action.detach().tanh().square()).reshape(count, -1).astype(np.float64)
        space = first.episode.lane.actions
        with np.errstate(all="ignore"):
            scale = np.subtract(space.high, space.low) / 2 if len(space.low) == drawn.shape[1] else 1
            exact = 2 * (np.log(2) - drawn - np.logaddexp(0, -2 * drawn))
            corrections = [0 * drawn, np.log(slope + _USUAL_EPSILON), exact, np.log(scale * slope + _USUAL_EPSILON)]
            spellings = as_array(log_prob).reshape(count, -1).sum(1) - np.sum(corrections, 2)
        self.latest.append((serials_of(rows.observations), spellings))

    def at(self, serials: Array, rows: Array) -> Array | None:
        """Return each spelling for the observations with these serials, if a batch had them in these rows."""
        found = None
        for drawn_at, spellings in self.latest:
            if rows.max() < len(drawn_at) and (is_same := (drawn_at[rows] == serials) & (serials != UNKNOWN)).any():
                found = np.where(is_same, spellings[:, rows], np.nan if found is None else found)
        return found
