"""Telling which network chose an action, and learning what the script turns its observations into."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from weakref import ref

from .._events import Acted, Event, StepStarting
from .._networks import alive
from .._records import Env, Lane
from .observations import Observations, Rows
from .outputs import Heads, Output
from .targets import Targets

# Between two steps come a few networks for each agent, each of a few layers.
_MOST_OUTPUTS = 128
# A loop's variables hold on to the last step or two.
_STEPS_HELD_BY_CHANCE = 3


class _Thread(threading.local):
    def __init__(self) -> None:
        # The outputs, of at most one row for each env, whose env has not been stepped since.
        self.outputs: deque[Output] = deque(maxlen=_MOST_OUTPUTS)


class Acting:
    def __init__(
        self, send: Callable[[Event], None], observations: Observations, heads: Heads, targets: Targets
    ) -> None:
        self.send, self.observations, self.heads, self.targets = send, observations, heads, targets
        self.thread = _Thread()
        self.last_lanes: Sequence[Lane] = ()
        # For each of the last steps, its outputs that have a graph. Only that graph keeps them alive.
        self.with_graph: deque[list[ref[Output]]] = deque(maxlen=_STEPS_HELD_BY_CHANCE + 1)

    def add(self, output: Output) -> None:
        self.thread.outputs.append(output)

    def forget_unknown(self) -> None:
        """After a reset or a step, rows that are still unknown can no longer be the newest observations."""
        self.thread.outputs = deque((each for each in self.thread.outputs if each.lane()), maxlen=_MOST_OUTPUTS)

    def before_backward(self) -> None:
        """An update at every step values the next observation before any network has acted on it."""
        if not (outputs := [each for each in self.thread.outputs if not each.precedes_backward]):
            return
        for output in outputs:
            output.precedes_backward = True
        renamed = [each for each in outputs if each.rows.is_renamed and len(each.rows.names) == len(self.last_lanes)]
        unknown = [each for each in renamed if not each.lane()]
        # If another input still has its name, the transform has not drifted, so the one new input is the newest.
        if len(unknown) < len(renamed) and len({tuple(each.rows.names) for each in unknown}) == 1:
            self._fill_in(unknown, self.last_lanes)

    def before_step(self, event: StepStarting) -> None:
        lanes = self.last_lanes = event.lanes
        if not (self.thread.outputs and lanes):
            return
        named = self._name_newest(event.env, lanes)
        mine: list[Output] = []
        others: deque[Output] = deque(maxlen=_MOST_OUTPUTS)
        for output in self.thread.outputs:
            if output.is_final and (lane := output.lane()):
                (mine if lane in lanes else others).append(output)
        self.thread.outputs = others
        if not mine:
            return
        fresh = [output for output in mine if not output.precedes_backward]
        for output in _choosers([each for each in fresh if _is_at_newest(each)], lanes[0]):
            self.heads.note_acting(output.layers[-1])
        earlier = [self.heads.as_pass(output) for output in mine if output.precedes_backward]
        # Whole numbers, as in a one-hot code, may well stay the same while the observation changes.
        has_fractions = named and named.content is not None and (named.content != named.content.round()).any()
        input_hash = named.names[0] if named and has_fractions else None
        passes = [*map(self.heads.as_pass, fresh)]
        self.send(Acted(event.site, event.place, lanes, passes, earlier, input_hash, self._keeps_graphs(mine)))

    def _keeps_graphs(self, outputs: list[Output]) -> bool:
        self.with_graph.append([ref(output) for output in outputs if output.has_graph])
        return len(self.with_graph) > _STEPS_HELD_BY_CHANCE and bool(alive(self.with_graph[0]))

    def _name_newest(self, env: Env, lanes: Sequence[Lane]) -> Rows | None:
        """If the acting network was given rows of the script's own making, take them for the newest observations."""
        candidates = [output for output in self.thread.outputs if len(output.rows.names) == len(lanes)]
        if not candidates:
            return None
        fresh = [each for each in candidates if each.is_final and not each.precedes_backward and _may_be_newest(each)]
        choosers = _choosers(fresh, lanes[0])
        if len({tuple(output.rows.names) for output in choosers}) != 1:
            return None
        rows = choosers[0].rows
        self.observations.name(rows, [lane.newest for lane in lanes])
        self._fill_in([output for output in candidates if output.rows.names == rows.names], lanes)
        newest, clock = lanes[0].newest, env.clock
        if newest and clock and rows.content is not None and clock.wants(newest.episode, newest.number):
            clock.add("as the network gets it", newest.episode, newest.number, rows.content)
        return rows

    def _fill_in(self, outputs: list[Output], lanes: Sequence[Lane]) -> None:
        for output in outputs:
            rows = output.rows
            rows.observations, rows.is_renamed, rows.is_mixed = [lane.newest for lane in lanes], True, False
            self.targets.values.note(output)


def _is_at_newest(output: Output) -> bool:
    return all(each is None or each is each.episode.lane.newest for each in output.rows.observations)


def _may_be_newest(output: Output) -> bool:
    """Only an input that is plainly an older observation is not. A stack of frames holds older ones too."""
    return output.rows.is_renamed or output.rows.is_mixed or _is_at_newest(output)


def _choosers(outputs: list[Output], lane: Lane) -> list[Output]:
    """Return the outputs that an action may have come from."""
    if plain := [output for output in outputs if output.looks_like_action(output.lane() or lane)]:
        return plain
    # A distributional network has several numbers for each action.
    choices = lane.actions.choices
    return [output for output in outputs[-1:] if choices and output.width % choices == 0]
