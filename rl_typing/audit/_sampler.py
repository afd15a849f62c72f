"""Choosing the updates and the steps to look into, since looking into all of them would be slow.

Each place in the script has a count of its own: each line that calls `backward`, each optimizer, and each line that
steps an env, with its rollouts and its endings. A place's first calls are looked into, and then ever fewer. So
whatever starts late is seen like anything else. Only the watchers and trackers read this state, and no rule can.
"""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from .._support.sites import Site, user_sites
from ._dispatch import Listener
from ._events import Acted, Differentiated, EnvReset, EpisodeEnded, OptimizerBuilt, StepStarting
from ._run import Run

if TYPE_CHECKING:
    from ._track.targets import Targets

# After n calls at a place, the next look comes n / 6 calls later. So the first 6 are all looked into.
_CALLS_PER_LOOK = 6
# The same while a critic lacks rows at some kind of ending, which a replay buffer gives only now and then.
_CALLS_PER_LOOK_FOR_ENDINGS = 32
# The same for whole rollouts, which gives the 1st, the 5th, the 21st and so on.
_ROLLOUTS_PER_LOOK = 1 / 3
# Watching shapes slows every torch call, so it is part of a place's first 4 looks, and then of every 4th.
_LOOKS_PER_LOOK_AT_SHAPES = 4
# A place is waited for during this many updates, which is a round of any learner with several networks.
_UPDATES_IN_A_ROUND = 8
# After a watched rollout, updates are looked into until its rows repeat, and at most this many.
_UPDATES_IN_AN_EPOCH = 32


def current_place() -> tuple[Site, ...]:
    """Return the user's line and the two that called it, so that a helper counts apart for each of its callers."""
    return user_sites(3)


@dataclass(eq=False, slots=True)
class _Place:
    spacing: float = _CALLS_PER_LOOK
    has_shapes: bool = True
    calls: int = 0
    looks: int = 0
    next_look: int = 1

    def is_due(self) -> bool:
        return self.calls + 1 >= self.next_look

    def wants_shapes(self) -> bool:
        has_turn = self.looks < _LOOKS_PER_LOOK_AT_SHAPES or self.looks % _LOOKS_PER_LOOK_AT_SHAPES == 0
        return has_turn and self.has_shapes and self.is_due()

    def count(self, can_look: bool = True) -> bool:
        """Count a call, and tell whether it gets a look. One that cannot have its look leaves it to the next."""
        gets_look, self.calls = self.is_due() and can_look, self.calls + 1
        if gets_look:
            self.looks += 1
            self.next_look = self.calls + 1 + int(self.calls / self.spacing)
        return gets_look


class Sampler(Listener):
    """`targets` gives the tracker of critics' targets, which is built only once NumPy is imported."""

    def __init__(self, run: Run, targets: "Callable[[], Targets]") -> None:
        self.run, self.targets = run, targets
        # The coming update is looked into, with all that leads up to it; its shapes too; the last one was.
        self.is_looking = self.wants_shapes = True
        self.was_looking = False
        # A place of the last few updates waits for its look.
        self.is_due = False
        # The calls with one row for each env are tracked until the next step.
        self.is_watching_step = True
        # That is because the step's own place has a look, and not only for the sake of an update.
        self.is_looking_at_step = True
        # The script has its own names for observations, or its losses are made of the calls that act.
        self.needs_every_step = False
        # A network gives one number at a step, which may be a value that the rollout stores for its targets.
        self.gives_values = False
        self.has_acted = False
        self.places: dict[Hashable, _Place] = {}
        self.optimizers: WeakKeyDictionary[object, _Place] = WeakKeyDictionary()
        # The places of the coming update, and those of each of the last ones.
        self.current: set[Hashable] = set()
        self.recent: deque[set[_Place]] = deque(maxlen=_UPDATES_IN_A_ROUND)
        self.last_step: Hashable = None
        self.last_backward: Hashable = None
        # The updates since the last step, and those between the two steps before.
        self.updates_since_step = self.last_round = 0
        # The steps since the last update are watched: now, and ever since the first.
        self.is_watching_rollout, self.saw_whole_rollout = True, False

    def place(self, key: Hashable, spacing: float = _CALLS_PER_LOOK, has_shapes: bool = True) -> _Place:
        return self.places.get(key) or self.places.setdefault(key, _Place(spacing, has_shapes))

    def look(self, with_shapes: bool) -> None:
        self.is_looking = self.is_watching_step = self.is_watching_rollout = True
        self.wants_shapes |= with_shapes

    def on_step_starting(self, event: StepStarting) -> None:
        if self.updates_since_step or event.place not in self.places:
            self.begin_rollout(event)
        self.last_step, self.updates_since_step = event.place, 0
        # Watching costs nothing while no network acts, as in a random warm-up, so those steps do not count.
        place, is_free, self.has_acted = self.place(event.place), self.is_watching_step and not self.has_acted, False
        self.is_looking_at_step = is_free or place.count()
        self.is_watching_step = self.is_looking_at_step or self.needs_every_step
        self.is_watching_step |= self.is_looking and self.gives_values

    def begin_rollout(self, event: StepStarting) -> None:
        """Watching all the steps up to an update is dear, so few rollouts get it."""
        # Where epochs follow one another, a place that is due can have its look in the second.
        has_epochs = self.updates_since_step > _UPDATES_IN_A_ROUND
        if self.updates_since_step:
            self.last_round = self.updates_since_step
            self.is_looking = self.is_watching_rollout = self.is_due and not has_epochs
            self.wants_shapes &= self.is_looking
        rollouts = self.place((event.place, self.last_backward), _ROLLOUTS_PER_LOOK)
        if self.saw_whole_rollout and not rollouts.calls and event.place == self.last_step:
            rollouts.count()  # The one that led to this place's first update.
        self.saw_whole_rollout = rollouts.count()
        if self.saw_whole_rollout:
            self.look(with_shapes=rollouts.calls == 1)

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        """An episode's last step is rare, and may be trained on only in the next update."""
        if self.place((self.last_step, event.ending)).count():
            self.is_watching_step = True
            if self.targets().wants(event.ending):
                self.look(with_shapes=False)

    def on_env_reset(self, event: EnvReset) -> None:
        self.is_watching_step = True

    def on_optimizer_built(self, event: OptimizerBuilt) -> None:
        self.optimizers[event.optimizer], self.is_due = _Place(), True
        self.look(with_shapes=True)

    def on_acted(self, event: Acted) -> None:
        self.has_acted = True
        self.gives_values |= any(each.width == 1 for each in event.since_last_backward)
        self.needs_every_step |= event.keeps_graphs or any(each.is_renamed for each in event.since_last_backward)

    def on_differentiated(self, event: Differentiated) -> None:
        self.needs_every_step |= any(len(each.rows) <= self.run.most_lanes for each in event.trained)

    def count_backward(self, place: Hashable) -> None:
        self.last_backward = "backward", place
        self.current.add(self.last_backward)

    def count_update(self, optimizer: object) -> None:
        places = {self.optimizers.setdefault(optimizer, _Place()), *map(self.place, self.current)}
        if self.targets().lacks_endings():
            places.add(self.place(("endings", self.last_backward), _CALLS_PER_LOOK_FOR_ENDINGS, has_shapes=False))
        for place in places:
            place.count(can_look=self.is_looking and (self.wants_shapes or not place.wants_shapes()))
        self.recent.append(places)
        self.current.clear()
        self.updates_since_step += 1
        self.choose_for_next_update()

    def choose_for_next_update(self) -> None:
        due = {*filter(_Place.is_due, set().union(*self.recent))}
        self.was_looking, self.is_due = self.is_looking, bool(due)
        if due:
            due -= self.done_for_this_round()
        self.wants_shapes = any(map(_Place.wants_shapes, due))
        self.is_watching_rollout &= not self.targets().repeats or self.updates_since_step == 1
        is_in_first_epoch = self.is_watching_rollout and self.updates_since_step < _UPDATES_IN_AN_EPOCH
        self.is_looking = bool(due) or is_in_first_epoch
        self.is_watching_step |= self.is_looking or self.is_due

    def done_for_this_round(self) -> set[_Place]:
        """Return the places that will not come again before the next step, if others will, going by the last round."""
        if not self.updates_since_step < self.last_round <= _UPDATES_IN_A_ROUND:
            return set()
        latest = list(self.recent)[-self.last_round :]
        to_come, done = latest[: -self.updates_since_step], latest[-self.updates_since_step :]
        return set().union(*done).difference(*to_come)

    def has_idle_optimizer(self) -> bool:
        return any(not place.calls for place in list(self.optimizers.values()))
