"""All of one critic's rows as one table, with the candidates for `value(next)`."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from itertools import combinations, permutations

import numpy as np

from .._events import Position
from .arrays import Array
from .targets import Batch
from .values import Choice, Source

# A target uses a few networks, which have values for the most rows. Pairing more would only be slow.
_MOST_SOURCES = 8
# A target is recovered from gradients in float32, and twins' differ by no more than this.
_ROUNDING = 1e-5


@dataclass(frozen=True, eq=False)
class Candidate:
    """One way to compute a value from networks' outputs, at each row's next observation and at its restart."""

    # In words, with `{0}` and `{1}` for the networks of `sources`.
    description: str
    sources: tuple[Source, ...]
    at_next: Array
    at_restart: Array


class Table:
    """Each array has an entry for each row that was read, in the order of reading."""

    def __init__(self, batches: list[Batch]) -> None:
        self.batches = batches
        sizes = [len(batch.serials) for batch in batches]
        self.generations = np.repeat([batch.generation for batch in batches], sizes)
        self.serials = np.concatenate([batch.serials for batch in batches])
        self.positions = np.concatenate([batch.positions for batch in batches])
        self.rewards = np.concatenate([batch.rewards for batch in batches])
        self.previous_rewards = np.concatenate([batch.previous_rewards for batch in batches])
        self.predictions = np.concatenate([batch.predictions for batch in batches])
        self.targets = np.concatenate([batch.targets for batch in batches])
        numbers = np.repeat(np.arange(len(batches)), sizes)
        self.next_targets = self._targets_at(np.concatenate([batch.next_serials for batch in batches]), numbers)
        self.restart_targets = self._targets_at(np.concatenate([batch.restart_serials for batch in batches]), numbers)
        self.candidates = list(self._candidates())

    def at(self, position: Position) -> Array:
        """Return a mask of the rows at this position in their episode."""
        mask: Array = self.positions == position.value
        return mask

    def has_targets_of(self, other: "Table") -> bool:
        """Tell whether another critic learns the same targets for the same steps, as twin critics do."""
        if not np.array_equal(self.serials, other.serials):
            return False
        return bool(np.allclose(self.targets, other.targets, rtol=_ROUNDING, atol=_ROUNDING))

    def at_restarts(self) -> "Table":
        """Return a copy in which each ending is followed by the next episode's first observation."""
        table = copy(self)
        table.next_targets = self.restart_targets
        table.candidates = [replace(candidate, at_next=candidate.at_restart) for candidate in self.candidates]
        return table

    def _targets_at(self, serials: Array, batch_numbers: Array) -> Array:
        """Return the targets of other rows: from the same update, or else from one on the same rollout."""
        found = np.full(len(serials), np.nan)
        span = max(self.serials.max(), serials.max()) + 2
        for groups in (self.generations, batch_numbers):
            keys, first_rows = np.unique(groups * span + self.serials + 1, return_index=True)
            wanted = groups * span + serials + 1
            places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
            found = np.where(keys[places] == wanted, self.targets[first_rows[places]], found)
        return found

    def _values(self) -> dict[Choice, Array]:
        """Return each choice's values, of shape (2, rows), at the next observations and at the restarts."""
        values: dict[Choice, Array] = {}
        start = 0
        for batch in self.batches:
            for side, by_choice in enumerate((batch.at_next, batch.at_restart)):
                for choice, part in by_choice.items():
                    if choice not in values:
                        values[choice] = np.full((2, len(self.serials)), np.nan, np.float32)
                    values[choice][side, start : start + len(part)] = part
            start += len(batch.serials)
        return values

    def _candidates(self) -> Iterator[Candidate]:
        """Yield the candidates, the simplest first."""
        values = self._values()
        largest = {choice.source: each for choice, each in values.items() if not choice.chooser}
        sources = sorted(largest, key=lambda source: -np.isfinite(largest[source][0]).sum())[:_MOST_SOURCES]
        for source in sources:
            description = "is the largest output of {0}" if source.width > 1 else "comes from {0}"
            yield _candidate(description, largest[source], source)
        for pair in permutations(sources, 2):
            if (chosen := values.get(Choice(*pair))) is not None:
                yield _candidate("comes from {0}, for the action that {1} prefers", chosen, *pair)
        for first, second in combinations(sources, 2):
            if first.head is not second.head and (first.is_trained, first.width) == (second.is_trained, second.width):
                smaller = np.minimum(largest[first], largest[second])
                yield _candidate("is the smaller of two values, from {0}", smaller, first, second)


def _candidate(description: str, values: Array, *sources: Source) -> Candidate:
    return Candidate(description, sources, values[0].astype(np.float64), values[1].astype(np.float64))
