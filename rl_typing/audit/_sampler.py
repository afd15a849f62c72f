"""Choosing the updates and the steps to look into, since looking into all of them would be slow.

Each place in the script has a count of its own: each line that calls `backward`, each optimizer, and each line that
steps an env, with its rollouts and its endings. A place's first calls are looked into, and then ever fewer. So
whatever starts late is seen like anything else. Only the watchers and trackers read this state, and no rule can.
"""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from .._support.sites import Site, user_sites
from ._dispatch import Listener
from ._events import Acted, Differentiated, EnvReset, EpisodeEnded, OptimizerBuilt, StepStarting
from ._records import Ending
from ._run import Run

# After n calls at a place, the next look comes n / 16 calls later. So the first 16 are all looked into.
_CALLS_PER_LOOK = 16
# A place is waited for during this many updates, which is a round of any learner with several networks.
_UPDATES_IN_A_ROUND = 8
# After a watched rollout, this many updates are looked into, which is an epoch of the usual minibatches.
_UPDATES_IN_AN_EPOCH = 32


def current_place() -> tuple[Site, ...]:
    """Return the user's line and the two that called it, so that a helper counts apart for each of its callers."""
    return user_sites(3)


@dataclass(slots=True)
class _Place:
    spacing: int = _CALLS_PER_LOOK
    calls: int = 0
    next_look: int = 1

    def is_due(self) -> bool:
        return self.calls + 1 >= self.next_look

    def count(self, can_look: bool = True) -> bool:
        """Count a call, and tell whether it gets a look. One that cannot have its look leaves it to the next."""
        gets_look, self.calls = self.is_due() and can_look, self.calls + 1
        if gets_look:
            self.next_look = self.calls + 1 + self.calls // self.spacing
        return gets_look


class Sampler(Listener):
    """`wants_ending` tells whether more endings of a kind are worth reading."""

    def __init__(self, run: Run, wants_ending: Callable[[Ending], bool]) -> None:
        self.run, self.wants_ending = run, wants_ending
        # The coming update is looked into, with all that leads up to it; its shapes too; the last one was.
        self.is_looking = self.wants_shapes = True
        self.was_looking = False
        # The calls with one row for each env are tracked until the next step.
        self.is_watching_step = True
        # The script has its own names for observations, or its losses are made of the calls that act.
        self.needs_every_step = False
        self.places: dict[Hashable, _Place] = {}
        self.optimizers: WeakKeyDictionary[object, _Place] = WeakKeyDictionary()
        # The places of the coming update, and those of each of the last ones.
        self.current: set[Hashable] = set()
        self.recent: deque[list[_Place]] = deque(maxlen=_UPDATES_IN_A_ROUND)
        self.last_step: Hashable = None
        self.last_backward: Hashable = None
        self.updates_since_step = 0
        self.is_watching_rollout = True

    def place(self, key: Hashable, spacing: int = _CALLS_PER_LOOK) -> _Place:
        return self.places.get(key) or self.places.setdefault(key, _Place(spacing))

    def look(self, with_shapes: bool) -> None:
        self.is_looking = self.is_watching_step = self.is_watching_rollout = True
        self.wants_shapes |= with_shapes

    def on_step_starting(self, event: StepStarting) -> None:
        if self.updates_since_step or event.place not in self.places:
            self.begin_rollout(event)
        self.last_step, self.updates_since_step = event.place, 0
        self.is_watching_step = self.place(event.place).count() or self.is_looking or self.needs_every_step

    def begin_rollout(self, event: StepStarting) -> None:
        """Watching all the steps up to an update is dear, so it is done for rollouts 1, 3, 7, 15 and so on."""
        # Where epochs follow one another, a place that is due can have its look in the second.
        has_epochs = self.updates_since_step > _UPDATES_IN_A_ROUND
        if self.updates_since_step:
            self.is_looking = self.wants_shapes = self.is_any_due() and not has_epochs
            self.is_watching_rollout = self.is_looking
        if self.place((event.place, self.last_backward), spacing=1).count():
            self.look(with_shapes=True)

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        """An episode's last step is rare, and may be trained on only in the next update."""
        if self.place((self.last_step, event.ending)).count():
            self.is_watching_step = True
            if self.wants_ending(event.ending):
                self.look(with_shapes=False)

    def on_env_reset(self, event: EnvReset) -> None:
        self.is_watching_step = True

    def on_optimizer_built(self, event: OptimizerBuilt) -> None:
        self.optimizers[event.optimizer] = _Place()
        self.look(with_shapes=True)

    def on_acted(self, event: Acted) -> None:
        self.needs_every_step |= event.keeps_graphs or any(each.is_renamed for each in event.since_last_backward)

    def on_differentiated(self, event: Differentiated) -> None:
        self.needs_every_step |= any(len(each.rows) <= self.run.most_lanes for each in event.trained)

    def count_backward(self, place: Hashable) -> None:
        self.last_backward = "backward", place
        self.current.add(self.last_backward)

    def count_update(self, optimizer: object) -> None:
        """Count an optimizer's step, and choose for the next update."""
        places = [self.optimizers.setdefault(optimizer, _Place()), *map(self.place, self.current)]
        for place in places:
            place.count(can_look=self.wants_shapes)
        self.recent.append(places)
        self.current.clear()
        self.updates_since_step += 1
        self.was_looking, self.wants_shapes = self.is_looking, self.is_any_due()
        is_in_first_epoch = self.is_watching_rollout and self.updates_since_step < _UPDATES_IN_AN_EPOCH
        self.is_looking = self.wants_shapes or is_in_first_epoch
        self.is_watching_step |= self.is_looking

    def has_idle_optimizer(self) -> bool:
        return any(not place.calls for place in list(self.optimizers.values()))

    def is_any_due(self) -> bool:
        return any(place.is_due() for places in self.recent for place in places)
