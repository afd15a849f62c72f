from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any
from weakref import ref

from ..._support.sites import Site
from .._events import BackwardStarting, Differentiated, UpdateStarting
from .._networks import alive, weights_of
from .._records import Observation
from .._run import Run
from ._rule import ENOUGH_SIGHTINGS, Rule


class AdvantageNotDetached(Rule):
    """The advantage that weights `log_prob` still carries a gradient, so the policy loss trains the critic too.

    It is reported only if that gradient is applied. A script that clears it before the critic's update is left alone.
    """

    name = "advantage-not-detached"
    example = """
        - policy_loss = -(log_prob * (returns - values)).mean()
        + policy_loss = -(log_prob * (returns - values).detach()).mean()
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        # By the line of the `log_prob`: the critics' weights that its gradient has reached and that still hold it.
        self.reached: dict[Site, list[ref[Any]]] = {}
        self.counts: Counter[Site] = Counter()
        self.joint_updates = 0

    def on_differentiated(self, event: Differentiated) -> None:
        critics = [each for each in event.trained if each.width == 1 and each.errors is not None]
        self.joint_updates += bool(critics and event.log_probs)
        if not event.weighted_by_critic:
            return
        valued = {_first_known(each.rows) for each in event.trained if each.errors is not None}
        last_weights = [weight for head in event.weighting_critics for weight in head.last_trained_weight()]
        for term in event.weighted_by_critic:
            # At other observations, or of an `rsample`, it is part of the critic's target, as SAC's entropy term is.
            if (not term.rows or _first_known(term.rows) in valued) and not term.action_has_graph:
                self.reached[term.site] = last_weights

    def on_backward_starting(self, event: BackwardStarting) -> None:
        if self.reached:
            self.reached = {site: weights for site, weights in self.reached.items() if _with_gradient(weights)}

    def on_update_starting(self, event: UpdateStarting) -> None:
        for site, weights in list(self.reached.items()):
            held = {id(weight) for weight in weights_of(event.optimizer)}
            if not held.isdisjoint(map(id, _with_gradient(weights))):
                self.counts[site] += 1
                del self.reached[site]

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, count in self.counts.items():
            if count >= ENOUGH_SIGHTINGS:
                yield site, (
                    f"in {count:,} updates, the weight of this log-probability still carried the critic's gradient, "
                    "so the policy loss trains the critic too. Write `advantage.detach()` in the policy loss"
                )  # fmt: skip

    def skip_reason(self) -> str | None:
        if self.joint_updates >= ENOUGH_SIGHTINGS:
            return None
        return self.run.why_untraced() or "too few losses had both a log_prob and a critic's error in them"


def _first_known(rows: Sequence[Observation | None]) -> Observation | None:
    return next(filter(None, rows), None)


def _with_gradient(weights: list[ref[Any]]) -> list[Any]:
    return [weight for weight in alive(weights) if weight.grad is not None and weight.grad.any()]
