from collections import Counter, deque
from collections.abc import Iterator
from itertools import product

from ..._support.sites import Site
from .._events import Differentiated, Pass, StepStarting
from .._run import Run
from ._pairs import Observed, steps_between
from ._rule import ENOUGH_SIGHTINGS, Rule

# A TD loss is made of the last few passes.
_PASSES_COMPARED = 8
# The passes that the trackers remember, any of which may be such a log.
_PASSES_REMEMBERED = 32


class SwappedObs(Rule):
    """`obs` and `next_obs` are swapped, so the critic learns at the later one, from a target at the earlier one.

    One update in the right order clears the script. A world model and a novelty bonus rightly learn at the later
    observation, and are left alone.
    """

    name = "swapped-obs"
    example = """
        - buffer.add(next_obs, action, reward, obs, terminated)
        + buffer.add(obs, action, reward, next_obs, terminated)
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.swapped: Counter[Site] = Counter()
        self.in_order = 0
        # The rows of the updates since the last step, and the count of backward passes up to which those are known.
        self.trained_before: deque[Observed] = deque(maxlen=_PASSES_REMEMBERED)
        self.known_until = 0

    def on_step_starting(self, event: StepStarting) -> None:
        self.trained_before.clear()
        self.known_until = self.run.backward_passes

    def on_differentiated(self, event: Differentiated) -> None:
        is_unbroken, self.known_until = self.run.backward_passes == self.known_until + 1, self.run.backward_passes
        # A pass over rows that were just trained on is for a log, and is no target.
        targets = [each for each in event.others if each.rows not in self.trained_before]
        self.trained_before += (each.rows for each in event.trained)
        if is_unbroken and self.in_order < ENOUGH_SIGHTINGS:
            self.compare(event, targets)

    def compare(self, event: Differentiated, targets: list[Pass]) -> None:
        trained = [each for each in event.trained[-_PASSES_COMPARED:] if any(each.rows) and not each.is_mixed]
        pairs = [pair for pair in product(trained, targets) if pair[0].head.build == pair[1].head.build]
        if any(steps_between(each.rows, target.rows) for each, target in pairs):
            self.in_order += 1
            return
        for each, target in pairs:
            if steps_between(target.rows, each.rows) and not _is_a_model(each, trained, event):
                self.swapped[each.site] += 1
                return

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, count in self.swapped.items():
            if count >= ENOUGH_SIGHTINGS and not self.in_order:
                yield site, (
                    f"in {count:,} updates this network was trained on the later observation of each step, with a "
                    "target from the earlier one. obs and next_obs are swapped, where they are stored or where they "
                    "are read"
                )  # fmt: skip

    def skip_reason(self) -> str | None:
        if self.in_order >= ENOUGH_SIGHTINGS:
            return None
        return self.run.why_untraced() or "too few updates computed a target at their own next observations"


def _is_a_model(each: Pass, trained: list[Pass], event: Differentiated) -> bool:
    """A world model learns from the earlier observations too, and a novelty bonus from a twin at the later ones."""
    if any(steps_between(other.rows, each.rows) for other in trained):
        return True
    alike = [other for other in event.others if other.head.build == each.head.build]
    return any(other.rows == each.rows and other.layers[-1] is not each.layers[-1] for other in alike)
