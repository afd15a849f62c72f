"""All of one critic's rows as one table, with the candidates for `value(next)`."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from itertools import combinations, permutations

import numpy as np

from .._events import Position
from .arrays import Array
from .targets import Batch, Source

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

    def _outputs(self) -> dict[Source, Array]:
        """Return each source's outputs, of shape (2, rows, width), at the next observations and at the restarts."""
        outputs: dict[Source, Array] = {}
        start = 0
        for batch in self.batches:
            for side, by_source in enumerate((batch.at_next, batch.at_restart)):
                for source, values in by_source.items():
                    if source not in outputs:
                        outputs[source] = np.full((2, len(self.serials), values.shape[1]), np.nan, np.float32)
                    if outputs[source].shape[2] == values.shape[1]:
                        outputs[source][side, start : start + len(values)] = values
            start += len(batch.serials)
        by_coverage = sorted(outputs, key=lambda source: -np.isfinite(outputs[source][0, :, 0]).sum())
        return {source: outputs[source] for source in by_coverage[:_MOST_SOURCES]}

    def _candidates(self) -> Iterator[Candidate]:
        """Yield the candidates, the simplest first."""
        outputs = self._outputs()
        largest = {source: values.max(2) for source, values in outputs.items()}
        wide = [source for source, values in outputs.items() if values.shape[2] > 1]
        for source, values in largest.items():
            yield _candidate("is the largest output of {0}" if source in wide else "comes from {0}", values, source)
        for source, chooser in permutations(wide, 2):
            if outputs[source].shape == outputs[chooser].shape:
                chosen = np.take_along_axis(outputs[source], outputs[chooser].argmax(2)[..., None], 2)[..., 0]
                values = np.where(np.isnan(largest[chooser]), np.nan, chosen)
                yield _candidate("comes from {0}, for the action that {1} prefers", values, source, chooser)
        for first, second in combinations(outputs, 2):
            are_twins = first.head is not second.head and first.is_trained is second.is_trained
            if are_twins and outputs[first].shape == outputs[second].shape:
                values = np.minimum(largest[first], largest[second])
                yield _candidate("is the smaller of two values, from {0}", values, first, second)


def _candidate(description: str, values: Array, *sources: Source) -> Candidate:
    return Candidate(description, sources, values[0].astype(np.float64), values[1].astype(np.float64))
