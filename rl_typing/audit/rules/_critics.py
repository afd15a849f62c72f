"""What the rules about a critic's target have in common."""

from abc import ABC
from collections import Counter

from .._events import CriticRead, Outcome
from .._records import Run
from ._rule import Rule

# A row or two may agree with the wrong equation by chance, or lie at the end of a rollout.
_NEARLY_ALL = 0.9


def nearly_all(counts: Counter[Outcome], *outcomes: Outcome, at_least: int) -> int:
    """Return the number of steps with these outcomes, or 0 unless they are enough and nearly all the steps."""
    count = sum(counts[outcome] for outcome in outcomes)
    # An unseen target is known not to be cut, and says nothing about the value that it bootstraps from.
    total = counts.total() - (0 if Outcome.REWARD_ALONE in outcomes else counts[Outcome.UNSEEN])
    return count if count >= max(at_least, _NEARLY_ALL * total) else 0


class CriticRule(Rule, ABC):
    """A rule that judges the critics' equations, which are known only once the run is over."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.critics: list[CriticRead] = []

    def on_critic_read(self, event: CriticRead) -> None:
        self.critics.append(event)

    def bootstrapping(self) -> list[CriticRead]:
        """Return the critics whose equation has the env's reward and a later value in it."""
        return [each for each in self.critics if each.fit and each.fit.discount > 0 and each.can_judge_truncations]

    def why_no_critic(self) -> str | None:
        return self.run.why_untraced() or (None if self.critics else "no squared loss on a critic could be read")

    def why_no_equation(self) -> str | None:
        unfitted = None if self.bootstrapping() else "no fitted equation shows how a critic bootstraps"
        return self.why_no_critic() or unfitted
