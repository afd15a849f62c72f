from collections import Counter
from collections.abc import Iterator

from ..._support.sites import Site
from .._events import CriticRead, Differentiated, Pass
from .._networks import Head
from .._run import NotYet, Run
from ._pairs import steps_between
from ._rule import ENOUGH_SIGHTINGS, Rule

# With this many such rows to be expected in the updates that were looked into, three would surely have been met.
_EXPECTED_ROWS = 10
# The latest passes, among which to look for one at the observations before this pass's.
_PASSES_COMPARED = 32
_TOO_FEW = "too few updates of a policy or a critic followed an episode's end: run more steps"


class ResetStepTrained(Rule):
    """The script trains on the step that only resets the env, as if it were a transition.

    In Gymnasium's default next-step mode, the step after an episode's end ignores its action. The rule judges only a
    network that acts, or a critic whose target bootstraps. A world model rightly learns from a final observation.
    """

    name = "reset-step-trained"
    example = """
        - loss = losses.mean()
        + loss = (losses * ~ended_one_step_before).mean()
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.counts: Counter[tuple[Site, Head]] = Counter()
        self.expected: Counter[Head] = Counter()
        self.learners: set[Head] = set()
        # A call that is given only next observations never meets an episode's first.
        self.given_starts: set[Site] = set()

    def on_differentiated(self, event: Differentiated) -> None:
        if not self.run.reset_only_steps:
            return
        for each in event.trained:
            trained = each.trained()
            if each.acts or each.has_live_target:
                self.learners.add(each.head)
            if any(observation.number == 0 for observation in trained):
                self.given_starts.add(each.site)
            self.expected[each.head] += len(trained) * self.run.reset_only_steps
            finals = sum(observation.only_resets for observation in trained)
            if finals and not each.is_mixed and not self.is_at_next_observations(each, event):
                self.counts[each.site, each.head] += finals

    def is_at_next_observations(self, each: Pass, event: Differentiated) -> bool:
        others = [*event.others, *event.trained][-_PASSES_COMPARED:] if len(each.rows) > self.run.most_lanes else []
        return any(steps_between(other.rows, each.rows) for other in others)

    def on_critic_read(self, event: CriticRead) -> None:
        if event.fit and event.fit.bootstrap_weight:
            self.learners.add(event.head)

    def findings(self) -> Iterator[tuple[Site, str]]:
        for (site, head), count in sorted(self.counts.items(), key=lambda item: item[0][0]):
            if count >= ENOUGH_SIGHTINGS and head in self.learners and site in self.given_starts:
                yield site, (
                    f"this network was trained on an episode's final observation {count:,} times. In next-step mode "
                    "the step from there only resets the env, and is no transition. Mask or drop that step, or use "
                    "AutoresetMode.SAME_STEP"
                )  # fmt: skip
                return  # An actor and its critics show one mistake.

    def skip_reason(self) -> str | None:
        if not self.run.reset_only_steps:
            return self.run.why_no_update() or "no episode ended in next-step mode"
        is_enough = any(self.expected[head] >= _EXPECTED_ROWS * self.run.steps for head in self.learners)
        return self.run.why_untraced() or (None if is_enough else NotYet(_TOO_FEW))
