"""What the rules about a critic's target have in common."""

from abc import ABC
from collections import Counter
from collections.abc import Sequence

from .._events import CriticRead
from .._fits import Form, Position, count
from .._networks import Head
from .._run import NotYet, Run
from ._rule import Rule

# A row or two may agree with a wrong form by chance, or end a rollout.
_NEARLY_ALL = 0.9
UNEXPLAINED = "the equation does not explain the critic's targets at the ends of episodes"


def nearly_all(forms: Counter[Form], *wanted: Form, at_least: int) -> int:
    """Return the number of steps with these forms, or 0 unless they are enough, and nearly all that showed a form."""
    found = count(forms, *wanted)
    return found if found >= max(at_least, _NEARLY_ALL * (forms.total() - forms[Form.UNCLEAR])) else 0


def proven(forms: Counter[Form], *wanted: Form, at_least: int) -> int:
    """Return the number of steps with these forms, or 0 if they are so few that they may have matched by chance."""
    found = count(forms, *wanted)
    return found if found >= at_least and found > forms[Form.OTHER] else 0


def steps(found: int, forms: Counter[Form], critic: CriticRead) -> str:
    """Return "all 32 steps" or "20 of the 34 steps"."""
    noun = "windows" if critic.fit and critic.fit.n_steps > 1 else "steps"
    return f"all {found:,} {noun}" if found == forms.total() else f"{found:,} of the {forms.total():,} {noun}"


def telling(critic: CriticRead, position: Position, *right: Form) -> int:
    """Return the number of steps with a right form that would have shown a target which runs on past them."""
    forms = critic.forms[position]
    # A rollout's last row has no later target to run on into.
    rows = forms.inside_rollouts if critic.fit and critic.fit.target_weight else forms.all
    # The windows that cross an ending may be just those that could not be checked.
    hides_windows = critic.fit and critic.fit.n_steps > 1 and rows[Form.UNSEEN] > count(rows, *right)
    return 0 if hides_windows or is_unexplained(forms.all) else count(rows, *right)


def is_unexplained(forms: Counter[Form]) -> bool:
    """Tell whether more steps have no known form than a slip of the audit's would explain."""
    return forms[Form.OTHER] > (1 - _NEARLY_ALL) * forms.total()


class CriticRule(Rule, ABC):
    """A rule that judges the critics' equations, which are fitted when a report is made."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.by_head: dict[Head, CriticRead] = {}

    @property
    def critics(self) -> Sequence[CriticRead]:
        return list(self.by_head.values())

    def on_critic_read(self, event: CriticRead) -> None:
        self.by_head[event.head] = event

    def bootstrapping(self) -> list[CriticRead]:
        """Return the critics whose equation has the env's reward and a later value in it."""
        return [each for each in self.critics if each.fit and each.fit.bootstrap_weight > 0 and each.holds_reward]

    def why_no_critic(self) -> str | None:
        return self.run.why_untraced() or (None if self.critics else "no squared loss on a critic could be read")

    def why_no_equation(self) -> str | None:
        unfitted = None if self.bootstrapping() else NotYet("no fitted equation shows how a critic bootstraps")
        return self.why_no_critic() or unfitted
