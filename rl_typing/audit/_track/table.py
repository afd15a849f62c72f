"""All of one critic's rows as one table, with the candidates for `value(next)`."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from .._fits import Position
from .arrays import FLOAT32_ROUNDING, Array
from .batches import Batch
from .values import Choice, Source

# A target uses a few networks, which have values for the most rows. Pairing more would only be slow.
_MOST_SOURCES = 8
# A row agrees with an equation to about five digits. Where the targets hardly vary, it must agree more closely, down to
# the rounding of float32.
_LOOSEST, _TIGHTEST, _SHARE_OF_SPREAD = 2e-5, 1e-6, 5e-4
# In half precision, a target is rounded about this many times on its way.
_ROUNDINGS = 2


class Later(NamedTuple):
    """One number for each row, at three later observations."""

    # The one that the window led to, which after an ending is the final one.
    next: Array
    # After an ending: the next episode's first, and where a window of full length ends that runs on into that episode.
    restart: Array
    across: Array


@dataclass(frozen=True, eq=False)
class Candidate:
    """One way to compute a value from networks' outputs."""

    # In words, with `{0}` and `{1}` for the networks of `sources`.
    description: str
    sources: tuple[Source, ...]
    values: Later


class Table:
    """Each array has an entry for each row that was read, in the order of reading. A window has `n_steps` steps."""

    def __init__(self, batches: Sequence[Batch], n_steps: int = 1) -> None:
        self.batches, self.n_steps = batches, n_steps
        sizes = [len(batch.serials) for batch in batches]
        self.batch_numbers = np.repeat(np.arange(len(batches)), sizes)
        self.generations = np.repeat([batch.generation for batch in batches], sizes)
        self.serials, self.is_last = self._joined("serials"), self._joined("is_last")
        self.previous_rewards = self._joined("previous_rewards")
        self.targets = np.concatenate([batch.read.targets for batch in batches])
        self.errors = np.concatenate([batch.read.errors for batch in batches])
        # A single prediction may be round by chance.
        self.rounding = float(np.median([batch.read.rounding for batch in batches]))
        self.lengths = np.minimum(self._joined("ends_at") + 1, n_steps)
        # Both of shape (rows, n_steps). The second has zeros after an ending.
        self.rewards_across = np.concatenate([batch.rewards[:, :n_steps] for batch in batches])
        self.window_rewards = np.where(np.arange(n_steps) < self.lengths[:, None], self.rewards_across, 0)
        self.rewards = self.window_rewards[:, 0]
        self.positions = self._joined("positions")
        if n_steps > 1:
            is_real = self.positions != Position.ONLY_RESETS.value
            by_window = np.where(self._joined("ends_at") < n_steps, self._joined("endings"), Position.ORDINARY.value)
            self.positions = np.where(is_real, by_window, self.positions)
        self.next_targets, self.restart_targets = map(self._targets_at, self._joined("later_serials").T)
        self.candidates = list(self._candidates())
        spellings = max((len(batch.log_probs) for batch in batches if batch.log_probs is not None), default=0)
        self.log_probs = [
            self._later([None if batch.log_probs is None else batch.log_probs[at] for batch in batches])
            for at in range(spellings)
        ]

    def at(self, *positions: Position) -> Array:
        """Return a mask of the rows at these positions in their episode."""
        return np.isin(self.positions, [position.value for position in positions])

    def tolerances(self) -> list[Array]:
        """Return how far each row's target may lie from an equation: in float32, and then in half precision."""
        size = np.abs(self.targets) + np.abs(self.targets - self.errors)
        size = np.maximum(size, np.median(size)) + np.finfo(np.float32).tiny
        fine = np.clip(_SHARE_OF_SPREAD * self.targets.std(), _TIGHTEST * size, _LOOSEST * size)
        return [fine, _ROUNDINGS * self.rounding * size] if self.rounding > FLOAT32_ROUNDING else [fine]

    def at_restarts(self) -> "Table":
        """Return a copy in which each ending is followed by the next episode's first observation."""
        table = copy(self)
        table.next_targets = self.restart_targets
        table.candidates = [
            replace(each, values=each.values._replace(next=each.values.restart)) for each in self.candidates
        ]
        return table

    def _joined(self, name: str) -> Array:
        return np.concatenate([getattr(batch, name) for batch in self.batches])

    def _targets_at(self, serials: Array) -> Array:
        """Return the targets of other rows: from the same update, or else from one on the same rollout."""
        found = np.full(len(serials), np.nan)
        span = max(self.serials.max(), serials.max()) + 2
        for groups in (self.generations, self.batch_numbers):
            keys, first_rows = np.unique(groups * span + self.serials + 1, return_index=True)
            wanted = groups * span + serials + 1
            places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
            found = np.where(keys[places] == wanted, self.targets[first_rows[places]], found)
        return found

    def _later(self, parts: Sequence[Array | None]) -> Later:
        """Join each batch's numbers for the observations after its steps."""
        joined = np.full((len(self.serials), self.n_steps + 1), np.nan)
        start = 0
        for batch, part in zip(self.batches, parts, strict=True):
            if part is not None:
                joined[start : start + len(part)] = part[:, [*range(self.n_steps), -1]]
            start += len(batch.serials)
        return Later(joined[np.arange(len(joined)), self.lengths - 1], joined[:, -1], joined[:, -2])

    def _candidates(self) -> Iterator[Candidate]:
        """Yield the candidates, the simplest first."""
        choices = dict.fromkeys(choice for batch in self.batches for choice in batch.values)
        values = {choice: self._later([batch.values.get(choice) for batch in self.batches]) for choice in choices}
        largest = {choice.source: each for choice, each in values.items() if choice == Choice(choice.source)}
        sources = sorted(largest, key=lambda source: -np.isfinite(largest[source].next).sum())[:_MOST_SOURCES]
        for source in sources:
            description = "is the largest output of {0}" if source.width > 1 else "comes from {0}"
            yield Candidate(description, (source,), largest[source])
            first = values.get(Choice(source, is_first=True))
            if first and not np.array_equal(first.next, largest[source].next, equal_nan=True):
                yield Candidate(description, (source,), first)
        for pair in permutations(sources, 2):
            if chosen := values.get(Choice(*pair)):
                yield Candidate("comes from {0}, for the action that {1} prefers", pair, chosen)
        for one, other in combinations(sources, 2):
            if one.head is not other.head and one[1:] == other[1:]:
                smaller = Later(*map(np.minimum, largest[one], largest[other]))
                yield Candidate("is the smaller of two values, from {0}", (one, other), smaller)
