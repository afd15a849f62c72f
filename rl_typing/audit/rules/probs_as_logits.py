from collections import Counter
from collections.abc import Iterator

from ..._support.sites import Site
from .._events import LogitsGiven
from .._run import Run
from ._rule import ENOUGH_SIGHTINGS, Rule

# A softmax sums to 1 within this many roundings of its dtype, and in float32 within this much.
_ROUNDINGS, _LEAST_TOLERANCE = 2, 1e-5


class ProbsAsLogits(Rule):
    """A `Categorical` is given probabilities as its `logits=`. The second softmax keeps the policy close to uniform."""

    name = "probs-as-logits"
    example = """
        - Categorical(logits=scores.softmax(-1))
        + Categorical(logits=scores)
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.counts: Counter[Site] = Counter()
        self.real_logits: Counter[Site] = Counter()

    def on_logits_given(self, event: LogitsGiven) -> None:
        logits, site = event.logits, event.site
        tolerance = max(_LEAST_TOLERANCE, _ROUNDINGS * event.rounding)
        if site in self.real_logits or not (logits.min() >= 0 and abs(logits.sum(-1) - 1).max() <= tolerance):
            self.real_logits[site] += 1
        elif logits.min() < logits.max():  # Equal ones mean the same either way.
            self.counts[site] += 1

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, count in self.counts.items():
            if count >= ENOUGH_SIGHTINGS and site not in self.real_logits:
                yield site, (
                    f"{count:,} times, every row given as `logits=` was non-negative and summed to 1. Those are "
                    "probabilities, and a second softmax keeps the policy close to uniform. Write `probs=`, or leave "
                    "out the softmax"
                )  # fmt: skip

    def skip_reason(self) -> str | None:
        if max(self.real_logits.values(), default=0) >= ENOUGH_SIGHTINGS:
            return None
        return "too few Categoricals were given logits" if self.run.uses_torch else self.run.why_no_update()
