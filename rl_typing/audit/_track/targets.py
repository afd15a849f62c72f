"""Collecting each critic's targets over a run."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from ..._support.sites import Site
from .._networks import Head, checksum
from .._records import Ending, Env, Observation
from .._run import Run
from .arrays import Array
from .batches import Batch, Read, batch_of, is_a_step
from .draws import Draws
from .values import Source, Values

if TYPE_CHECKING:
    from .outputs import Output

# These bound the memory to a few MB for each critic. Past them, only endings that are still wanted are kept.
_MOST_ROWS_OF_A_BATCH, _MOST_ROWS = 4000, 20_000
# After this many rows of one-step targets, a few of each batch and its endings show whether the equation still holds.
_ENOUGH_ROWS, _ROWS_OF_A_LATER_BATCH = 1500, 32
# Far more endings of a kind than a finding needs.
_ENOUGH_ENDINGS = 20
# A learner has a few networks. A sweep has many, of which the first are kept.
_MOST_CRITICS = 16
# Two readings of one target differ by no more than this share of its size.
_ROUNDING = 1e-6
# An action that is read back as a target differs from the real one by no more than this.
_ACTION_ROUNDING = 1e-4


@dataclass
class Critic:
    site: Site
    batches: list[Batch] = field(default_factory=list)
    rows: int = 0
    endings_read: dict[Ending, set[int]] = field(default_factory=lambda: {ending: set() for ending in Ending})
    terminated_lengths: set[int] = field(default_factory=set)
    envs: set[Env] = field(default_factory=set)
    # The targets that were read since the last env step, by serial.
    generation: int = -1
    known: dict[int, float] = field(default_factory=dict)

    def wants(self, ending: Ending | None) -> bool:
        return ending is not None and len(self.endings_read[ending]) < _ENOUGH_ENDINGS

    def new_rows(self, rows: Sequence[Observation | None], read: Read, generation: int) -> Array:
        """Return the rows with a step and a target, but for those that a further epoch only repeats."""
        if generation != self.generation:
            self.generation, self.known = generation, {}
        has_room = self.rows < _MOST_ROWS
        wanted = [bool(each and is_a_step(each) and (has_room or self.wants(each.ending))) for each in rows]
        earlier = np.array([self.known.get(each.serial, np.nan) if each else np.nan for each in rows])
        repeats = np.abs(earlier - read.targets) <= _ROUNDING * (np.abs(read.targets) + np.abs(read.errors))
        new = np.flatnonzero(np.isfinite(read.targets) & wanted & ~repeats)[:_MOST_ROWS_OF_A_BATCH]
        if self.rows < _ENOUGH_ROWS or self.batches[-1].rewards.shape[1] > 1:
            return new
        is_kept = np.array([bool((each := rows[at]) and each.ending) for at in new.tolist()], bool)
        is_kept[:_ROWS_OF_A_LATER_BATCH] = True
        return np.compress(is_kept, new)

    def add(self, batch: Batch, steps: list[Observation]) -> None:
        for step in steps:
            if step.ending:
                self.endings_read[step.ending].add(step.serial)
            if step.ending is Ending.TERMINATED:
                self.terminated_lengths.add(step.number)
        self.envs.add(steps[0].episode.lane.env)
        self.rows += len(steps)
        self.known.update(zip(batch.serials.tolist(), batch.read.targets.tolist(), strict=True))
        self.batches.append(batch)


@dataclass
class Stillness:
    """A checksum of a network's weights, and the updates at which it was first and last seen to be that."""

    checksum: float
    first: int
    last: int
    has_changed: bool = False


class Targets:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.values, self.draws = Values(), Draws()
        self.critics: dict[Head, Critic] = {}
        self.read_last: Critic | None = None
        # The last targets that were read held no new row, as in a second epoch.
        self.repeats = False
        self.stillness: dict[Source, Stillness] = {}

    def wants(self, ending: Ending) -> bool:
        """Tell whether more steps that ended like this are worth reading."""
        return self.read_last is None or self.read_last.wants(ending)

    def lacks_endings(self) -> bool:
        """Tell whether the latest critic has been read at few of the endings of some kind that the run has had."""
        if self.read_last is None or self.repeats:
            return False
        read = self.read_last.endings_read
        return any(len(read[ending]) < min(count, _ENOUGH_ENDINGS) for ending, count in self.run.endings.items())

    def note_weights(self) -> None:
        """Find out which of the networks that give values are changing."""
        for source, (_, head) in self.values.latest.items():
            known = self.stillness.get(source)
            if not (known and known.has_changed) and (weights := head.weights()):
                now, updates = checksum(weights), self.run.updates
                known = known or self.stillness.setdefault(source, Stillness(now, updates, updates))
                known.has_changed, known.last = known.checksum != now, updates

    def add(self, outputs: Sequence[Output], reads: Mapping[Output, Read]) -> None:
        """Take one update's predictions, and the targets of those that are a critic's."""
        if not reads:
            return
        for output in outputs:
            self.values.note(output, is_trained=True)
        by_head: defaultdict[Head, list[Output]] = defaultdict(list)
        for output in reads:
            by_head[output.head].append(output)
        for head, group in by_head.items():
            if head in self.critics or len(self.critics) < _MOST_CRITICS:
                rows = [each for output in group for each in output.rows.observations]
                targets, errors, roundings = zip(*(reads[output] for output in group), strict=True)
                read = Read(np.concatenate(targets), np.concatenate(errors), min(roundings))
                self._add_rows(head, group[0].site, rows, read)

    def _add_rows(self, head: Head, site: Site, rows: list[Observation | None], read: Read) -> None:
        critic = self.critics.get(head) or Critic(site)
        kept = critic.new_rows(rows, read, self.run.steps)
        steps = [each for at in kept.tolist() if (each := rows[at])]
        self.repeats = not steps and head in self.critics
        if not steps or _are_actions(read.targets[kept], steps):
            return
        self.critics[head] = self.read_last = critic
        read = Read(read.targets[kept], read.errors[kept], read.rounding)
        critic.add(batch_of(steps, kept, read, self.run.steps, self.values, self.draws), steps)


def _are_actions(targets: Array, steps: list[Observation]) -> bool:
    """Tell whether a network is a policy that clones continuous actions, and no critic."""
    is_continuous = not steps[0].episode.lane.actions.is_discrete
    return is_continuous and bool(np.allclose(targets, [step.action for step in steps], atol=_ACTION_ROUNDING))
