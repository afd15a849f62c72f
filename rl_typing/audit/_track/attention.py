"""Choosing the updates to look into, since looking into all of them would be slow."""

from .._dispatch import Listener
from .._events import EpisodeEnded
from .._records import Ending, Run
from .targets import Targets

# A loop repeats itself, so all its first updates are looked into, then one in 7, and then one in 23. Primes meet every
# phase of a loop.
FIRST_UPDATES, EARLY_UPDATES = 16, 200
_EARLY_INTERVAL, _LATE_INTERVAL = 7, 23
# An episode's last step is rare, and is trained on soon after it, so the updates that follow one are looked into too.
_UPDATES_AFTER_AN_ENDING = 6
# For each kind of ending. This bounds the cost where no critic can be read.
_MOST_EXTRA_UPDATES = 120


class Attention(Listener):
    def __init__(self, run: Run, targets: Targets) -> None:
        self.run, self.targets = run, targets
        self.extra_updates = 0
        self.budget = dict.fromkeys(Ending, _MOST_EXTRA_UPDATES)

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        if self.run.updates and self.budget[event.ending] > 0 and self.targets.wants(event.ending):
            self.budget[event.ending] -= _UPDATES_AFTER_AN_ENDING - self.extra_updates
            self.extra_updates, self.run.is_looking = _UPDATES_AFTER_AN_ENDING, True

    def choose_for_next_update(self) -> None:
        count = self.run.updates
        interval = 1 if count < FIRST_UPDATES else _EARLY_INTERVAL if count < EARLY_UPDATES else _LATE_INTERVAL
        self.extra_updates = max(0, self.extra_updates - 1)
        self.run.is_sampled_update = count % interval == 0
        self.run.is_looking = self.run.is_sampled_update or self.extra_updates > 0

    def wants_shapes(self) -> bool:
        """Tell whether to watch for broadcasts, which slows every torch call and so ends with the early updates."""
        return self.run.is_sampled_update and self.run.updates < EARLY_UPDATES
