"""The rules. Each listens to the record's events with methods named `on_EVENT`, and judges at the end."""

from collections.abc import Iterable

from ..._support.messages import short_repr
from .._record import Record
from ._envs import DeadInfoKey, SameSeed, SharedEnv, StatisticsOrder, StepAfterEnd
from ._learners import Broadcast, ProbsAsLogits, SampleNotRsample, SharedTarget, StaleGradient
from ._rows import ResetStepTrained, StaleObs, SwappedObs, TargetNotDetached
from ._rule import Rule

RULES: tuple[type[Rule], ...] = (
    *(ResetStepTrained, DeadInfoKey, StepAfterEnd, StaleObs, SwappedObs, SameSeed, SharedEnv, StatisticsOrder),
    *(TargetNotDetached, SampleNotRsample, StaleGradient, ProbsAsLogits, SharedTarget, Broadcast),
)


def rule_names(given: Iterable[str]) -> list[str]:
    """Return the rules that are named, in any letter case and perhaps with commas between, or raise an error."""
    known = [rule.name for rule in RULES]
    texts = [given] if isinstance(given, str) else map(str, given)
    names = [name.strip().lower().replace("_", "-") for text in texts for name in text.split(",")]
    if unknown := [name for name in names if name not in known]:
        raise ValueError(f"there is no rule {short_repr(unknown[0])}: the rules are {', '.join(known)}")
    return names


def rules_for(record: Record, ignored: list[str]) -> list[Rule]:
    """Return the other rules, listening to the record."""
    rules = [rule(record) for rule in RULES if rule.name not in ignored]
    for rule in rules:
        for method in (name for name in dir(rule) if name.startswith("on_")):
            record.listeners[method.removeprefix("on_")].append(getattr(rule, method))
    return rules
