"""Remembering what each network gave for each observation, since a target may be made of those values."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Sequence
from itertools import permutations
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..._support.sites import Site
from .._networks import Head
from .._records import Observation
from .arrays import Array

if TYPE_CHECKING:
    from .outputs import Output

# Each network's values are kept for this many of the latest observations, which is more than one rollout holds.
_LENGTH = 2**15
# With many actions, only the latest rows are kept whole: 4 MB of them. The others keep their largest value.
_MOST_NUMBERS = 2**20
# A learner has a few networks. A sweep has many, of which the latest are kept.
_MOST_NETWORKS = 16
UNKNOWN = -1


class Source(NamedTuple):
    """Where a value came from. Values that were trained on are kept apart from those that a target may have used."""

    head: Head
    is_trained: bool
    width: int


class Choice(NamedTuple):
    """One number of a source's output: the largest, or the one for the action that `chooser` prefers."""

    source: Source
    chooser: Source | None = None
    # The first value that was seen for an observation, as a rollout stores it, and not the latest.
    is_first: bool = False


class _Outputs:
    """One network's latest output for each recent observation."""

    def __init__(self, width: int) -> None:
        self.serials = np.full(_LENGTH, UNKNOWN - 1)
        self.largest, self.best = np.zeros(_LENGTH, np.float32), np.zeros(_LENGTH, np.int32)
        self.first = np.zeros(_LENGTH if width == 1 else 0, np.float32)
        # A ring of whole rows, the number that were ever put into it, and each observation's turn among those.
        self.ring = np.zeros((max(1, min(_LENGTH, _MOST_NUMBERS // width)), width), np.float32)
        self.count, self.turns = 0, np.zeros(_LENGTH, np.int64)
        # The serials and the values of the latest batch.
        self.batch = self.serials[:0], self.ring[:0]

    def put(self, observations: Sequence[Observation | None], values: Array) -> None:
        if len(observations) == 1:
            if only := observations[0]:
                self._put_one(only.serial, values[0])
            return
        serials = serials_of(observations)
        known, self.batch = np.flatnonzero(serials != UNKNOWN), (serials, values)
        places, turns = serials[known] % _LENGTH, self.count + np.arange(len(known))
        if len(self.first):
            is_new = self.serials[places] != serials[known]
            self.first[places[is_new]] = values[known[is_new], 0]
        self.serials[places], self.turns[places], self.count = serials[known], turns, self.count + len(known)
        best = self.best[places] = values.argmax(1)[known]
        self.largest[places] = values[known, best]
        self.ring[turns[-len(self.ring) :] % len(self.ring)] = values[known[-len(self.ring) :]]

    def _put_one(self, serial: int, values: Array) -> None:
        """A network acts at every step, which is worth a shortcut."""
        place, best = serial % _LENGTH, values.argmax()
        if len(self.first) and self.serials[place] != serial:
            self.first[place] = values[0]
        self.serials[place], self.turns[place] = serial, self.count
        self.largest[place], self.best[place], self.ring[self.count % len(self.ring)] = values[best], best, values
        self.count += 1

    def knows(self, serials: Array) -> Array:
        is_known: Array = self.serials[serials % _LENGTH] == serials
        return is_known

    def in_latest_batch(self, serials: Array, rows: Array) -> Array:
        """A step that was drawn twice has two values if the target adds noise, as TD3's does. Its row tells which."""
        if rows.max() >= len(self.batch[0]):
            return np.zeros(len(rows), bool)
        is_same_row: Array = self.knows(serials) & (self.batch[0][rows] == serials)
        return is_same_row

    def largest_at(self, serials: Array, rows: Array) -> Array:
        """Return the largest value for each of these rows of a batch, or NaN where it is not known."""
        found = np.where(self.knows(serials), self.largest[serials % _LENGTH], np.nan)
        if (own := self.in_latest_batch(serials, rows)).any():
            found[own] = self.batch[1][rows[own]].max(1)
        return found

    def first_at(self, serials: Array) -> Array:
        return np.where(self.knows(serials), self.first[serials % _LENGTH], np.nan)

    def best_at(self, serials: Array) -> Array:
        """Return the action with the largest value."""
        best: Array = self.best[serials % _LENGTH]
        return best

    def chosen_at(self, serials: Array, rows: Array, actions: Array) -> Array:
        """Return the value of one action in each row."""
        turns = self.turns[serials % _LENGTH]
        is_whole = self.knows(serials) & (self.count - turns <= len(self.ring))
        found = np.where(is_whole, self.ring[turns % len(self.ring), actions], np.nan)
        own = self.in_latest_batch(serials, rows)
        found[own] = self.batch[1][rows[own], actions[own]]
        return found


class Values:
    """The outputs of all the networks that may be critics."""

    def __init__(self) -> None:
        self.outputs: OrderedDict[Source, _Outputs] = OrderedDict()
        # For each source, the line that calls it and the head that stands for it now.
        self.latest: dict[Source, tuple[Site, Head]] = {}

    def note(self, output: Output, is_trained: bool = False) -> None:
        if output.values is None:
            return
        source = self._source_of(output, is_trained)
        if source not in self.outputs:
            self.outputs[source] = _Outputs(output.width)
            if len(self.outputs) > _MOST_NETWORKS:
                del self.latest[self.outputs.popitem(last=False)[0]]
        self.latest[source] = output.site, output.head
        self.outputs.move_to_end(source)
        self.outputs[source].put(output.rows.observations, output.values)

    def _source_of(self, output: Output, is_trained: bool) -> Source:
        """A network that takes the place of one that is gone, as a fresh copy for a target does, is the same source."""
        own = Source(output.head, is_trained, output.width)
        if own in self.outputs:
            return own
        alike = {source: called for source, called in self.latest.items() if source[1:] == own[1:]}
        same = (source for source, (_, head) in alike.items() if head is output.head)
        replaced = (
            source
            for source, (site, head) in alike.items()
            if site == output.site and head.build == output.head.build and head.layers[-1]() is None
        )
        return next(same, None) or next(replaced, own)

    def has_batch_at(self, serials: Array, rows: Array) -> bool:
        """Tell whether the latest batch of a network that is not trained has most of these observations, row by row."""
        untrained = (each for source, each in self.outputs.items() if not source.is_trained)
        return any(2 * each.in_latest_batch(serials, rows).sum() > len(rows) > 1 for each in untrained)

    def at(self, serials: Array, rows: Array) -> dict[Choice, Array]:
        """Return each choice's values for the observations with these serials, which lie in these rows of a batch."""
        knowing = {source: each for source, each in self.outputs.items() if each.knows(serials).any()}
        found = {Choice(source): each.largest_at(serials, rows) for source, each in knowing.items()}
        for source, each in knowing.items():
            if source.width == 1 and not source.is_trained:
                found[Choice(source, is_first=True)] = each.first_at(serials)
        for source, chooser in permutations(knowing, 2):
            if source.width == chooser.width > 1:
                chosen = knowing[source].chosen_at(serials, rows, knowing[chooser].best_at(serials))
                found[Choice(source, chooser)] = np.where(knowing[chooser].knows(serials), chosen, np.nan)
        return found


def serials_of(observations: Sequence[Observation | None]) -> Array:
    return np.array([each.serial if each else UNKNOWN for each in observations])
