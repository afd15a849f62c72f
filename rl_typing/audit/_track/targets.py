"""Collecting each critic's targets, with all that an equation for them may use."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..._support.sites import Site
from .._events import Position
from .._records import Ending, Head, Observation, Run, checksum
from .arrays import Array
from .values import UNKNOWN, Choice, Values, serials_of

if TYPE_CHECKING:
    from .outputs import Output

# A fit needs a few hundred different rows.
_ENOUGH_ROWS, _MOST_ROWS_OF_A_BATCH = 1000, 4000
# After that, a batch is read only if it holds an ending of which fewer than this many were read, and up to a limit.
_ENOUGH_ENDINGS = 30
_MOST_ROWS = 20_000
# Few updates are read in any case, since the rules about gradients use them too.
# Where the script goes over one rollout again and again, fewer will do.
_ENOUGH_READINGS, _ENOUGH_READINGS_OF_A_WHOLE_ROLLOUT = 10, 4
# A learner has a few networks. A sweep has many, of which the first are kept.
_MOST_CRITICS = 16
# A target is recovered from gradients in float32.
_ROUNDING = 1e-4
_ORDINARY = Position.ORDINARY.value


class Batch(NamedTuple):
    """The rows of one update whose targets were read."""

    # The env steps so far. Updates with no step between them learn from the same rollout.
    generation: int
    serials: Array
    next_serials: Array
    restart_serials: Array
    positions: Array
    rewards: Array
    previous_rewards: Array
    predictions: Array
    targets: Array
    # Each network's values for the next observation and, after an ending, for the next episode's first one.
    at_next: dict[Choice, Array]
    at_restart: dict[Choice, Array]


@dataclass
class Critic:
    site: Site
    batches: list[Batch] = field(default_factory=list)
    rows: int = 0
    endings_read: dict[Ending, set[int]] = field(default_factory=lambda: {ending: set() for ending in Ending})
    terminated_lengths: set[int] = field(default_factory=set)
    env_tells_time: bool = False
    # An update has held nothing but rows that had been read since the last env step.
    has_whole_rollout: bool = False

    def has_enough_rows(self) -> bool:
        readings = _ENOUGH_READINGS_OF_A_WHOLE_ROLLOUT if self.has_whole_rollout else _ENOUGH_READINGS
        return self.rows >= _ENOUGH_ROWS and len(self.batches) >= readings

    def has_read(self, rows: Sequence[Observation | None], generation: int) -> bool:
        """Tell whether all these rows have been read since the last env step."""
        read = [batch.serials.tolist() for batch in self.batches if batch.generation == generation]
        return bool(read) and set().union(*read).issuperset(each.serial if each else UNKNOWN for each in rows)

    def lacks(self, step: Observation) -> bool:
        """Tell whether a step is an ending that has not been read, of a kind of which more are wanted."""
        if step.ending is None:
            return False
        read = self.endings_read[step.ending]
        return step.serial not in read and len(read) < _ENOUGH_ENDINGS


class Targets:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.values = Values()
        self.critics: dict[Head, Critic] = {}
        # A checksum of each network's weights, and whether that has been seen to change.
        self.checksums: dict[Head, float] = {}
        self.changed: set[Head] = set()

    def wants(self, ending: Ending) -> bool:
        """Tell whether more steps that ended like this are worth reading."""
        return self.endings_read(ending) < _ENOUGH_ENDINGS

    def endings_read(self, ending: Ending) -> int:
        return max((len(critic.endings_read[ending]) for critic in self.critics.values()), default=0)

    def has_enough_to_fit(self) -> bool:
        return any(critic.has_enough_rows() for critic in self.critics.values())

    def has_whole_rollout(self) -> bool:
        return any(critic.has_whole_rollout for critic in self.critics.values())

    def note_weights(self) -> None:
        """Find out which of the networks that give values are changing."""
        for head in {source.head for source in self.values.outputs} - self.changed:
            if weights := head.weights():
                now = checksum(weights)
                if self.checksums.setdefault(head, now) != now:
                    self.changed.add(head)

    def is_worth_reading(self, outputs: Sequence[Output]) -> bool:
        return any(self._has_news(output) for output in outputs)

    def _has_news(self, output: Output) -> bool:
        critic, rows = self.critics.get(output.head), output.rows.observations
        if critic is None:
            return len(self.critics) < _MOST_CRITICS
        # An actor's update shows the critic the same rows again, with other actions.
        if critic.rows >= _ENOUGH_ROWS and not (critic.has_enough_rows() or output.input_has_graph):
            critic.has_whole_rollout |= critic.has_read(rows, self.run.steps)
        if not critic.has_enough_rows():
            return True
        return critic.rows < _MOST_ROWS and any(critic.lacks(each) for each in rows if each and each.ending)

    def add(self, outputs: Sequence[Output], errors: Mapping[Output, tuple[Array, Array]]) -> None:
        """Take one update's predictions, with each row's error and the column that it is in."""
        for output in outputs if errors else ():
            self.values.note(output, is_trained=True)
        by_head: defaultdict[Head, list[Output]] = defaultdict(list)
        for output in errors:
            by_head[output.head].append(output)
        for head, group in by_head.items():
            if head in self.critics or len(self.critics) < _MOST_CRITICS:
                self._add_batch(self.critics.setdefault(head, Critic(group[0].site)), group, errors)

    def _add_batch(self, critic: Critic, group: list[Output], errors: Mapping[Output, tuple[Array, Array]]) -> None:
        rows = [each for output in group for each in output.rows.observations]
        error, columns = (np.concatenate([errors[output][part] for output in group]) for part in (0, 1))
        values = np.concatenate([output.values for output in group if output.values is not None])
        # A row whose step has not been taken yet, or has been forgotten, has no reward.
        has_step = [each is not None and (each.next is not None or each.only_resets) for each in rows]
        kept = np.flatnonzero(np.isfinite(error) & has_step)[:_MOST_ROWS_OF_A_BATCH]
        if critic.has_enough_rows():
            # The values round an ending are tracked only while more of its kind are wanted.
            kept = kept[[not (each := rows[at]) or not each.ending or critic.lacks(each) for at in kept.tolist()]]
        steps = [each for at in kept.tolist() if (each := rows[at])]
        predictions = values[kept, columns[kept]].astype(np.float64)
        if not steps or _are_actions(predictions + error[kept], steps):
            return
        for step in steps:
            if step.ending:
                critic.endings_read[step.ending].add(step.serial)
            if step.ending is Ending.TERMINATED:
                critic.terminated_lengths.add(step.number)
        critic.env_tells_time |= steps[0].episode.lane.env.tells_time
        critic.rows += len(steps)
        nexts = serials_of([step.next for step in steps])
        restarts = serials_of([step.next and step.next.restart for step in steps])
        batch = Batch(
            generation=self.run.steps,
            serials=serials_of(steps),
            next_serials=nexts,
            restart_serials=restarts,
            positions=np.array([*map(_position, steps)]),
            rewards=np.array([step.reward for step in steps]),
            previous_rewards=np.array([step.previous.reward if step.previous else np.nan for step in steps]),
            predictions=predictions,
            targets=predictions + error[kept],
            at_next=self.values.at(nexts, kept),
            at_restart=self.values.at(restarts, kept),
        )
        critic.batches.append(batch)


def _are_actions(targets: Array, steps: list[Observation]) -> bool:
    """Tell whether a network is a policy that clones continuous actions, and no critic."""
    is_continuous = not steps[0].episode.lane.actions.is_discrete
    return is_continuous and bool(np.allclose(targets, [step.action for step in steps], atol=_ROUNDING))


def _position(step: Observation) -> int:
    # Reading an enum's member takes longer than this test, which most steps pass.
    is_ordinary = step.number and not (step.only_resets or step.ending or (step.next and step.next.ending))
    return _ORDINARY if is_ordinary else _position_near_an_end(step).value


def _position_near_an_end(step: Observation) -> Position:
    if step.only_resets:
        return Position.ONLY_RESETS
    if step.ending:
        return Position.TERMINATED if step.ending is Ending.TERMINATED else Position.TRUNCATED
    if step.next and step.next.ending is Ending.TERMINATED:
        return Position.BEFORE_TERMINATED
    if step.number:
        return Position.ORDINARY
    return Position.AFTER_TERMINATED if step.episode.follows is Ending.TERMINATED else Position.FIRST
