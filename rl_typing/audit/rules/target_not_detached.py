from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product
from statistics import median

from ..._support.sites import Site
from .._events import Differentiated, Pass
from .._run import NotYet, Run
from ._pairs import steps_between
from ._rule import ENOUGH_SIGHTINGS, Rule

# The weight of a later value in a target: from a discount of 0.9 over ten steps, up to just under 1. At exactly 1 the
# loss may be one on the change of some features, so the target must also be seen to hold the reward.
_LOWEST_WEIGHT, _HIGHEST_WEIGHT = 0.3, 0.9995
# Most rows must show one weight, to within the rounding of bfloat16.
_ENOUGH_ROWS, _LEAST_SHARE, _ROUNDING = 10, 0.6, 0.01
_MOST_ROWS = 2000
# Updates with this many rows between them each show a link, so a few are enough.
_MANY_ROWS = 1000
# A TD loss is made of the last few passes.
_PASSES_COMPARED = 16


class TargetNotDetached(Rule):
    """The TD target still carries a gradient, so the loss moves the target as well as the prediction.

    With one network, this changes what is learnt. With a target network that no optimizer holds, it only wastes time. A
    classifier's loss, as in AIRL, and a loss on the change of some features, as in METRA, are left alone.
    """

    name = "target-not-detached"
    example = """
        - target = reward + gamma * critic(next_obs)
        + target = reward + gamma * critic(next_obs).detach()
    """
    may_be_on_purpose = True

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        # By the line of the later call: for each row, minus its gradient over that of the row that it followed.
        self.weights: defaultdict[Site, list[float]] = defaultdict(list)
        self.holds_reward: set[Site] = set()
        # Where a value is both a prediction and a target, only the second derivative shows the link.
        self.links: Counter[Site] = Counter()
        self.has_link = False
        self.rows_with_a_target = self.updates_read = self.rows_read = 0

    def on_differentiated(self, event: Differentiated) -> None:
        self.has_link |= event.target_link is not None
        if (link := event.target_link) and _LOWEST_WEIGHT <= link.weight <= _HIGHEST_WEIGHT:
            self.links[link.site] += 1
        regressed = [each for each in event.trained[-_PASSES_COMPARED:] if not (each.is_classified or each.is_mixed)]
        rows_read = max((len(each.rows) for each in regressed if each.errors is not None), default=0)
        self.updates_read, self.rows_read = self.updates_read + bool(rows_read), self.rows_read + rows_read
        if self.rows_with_a_target < _ENOUGH_ROWS:
            critics = [each for each in regressed if _may_be_a_critic(each, event)]
            alike = [pair for pair in product(critics, event.others) if pair[0].head.build == pair[1].head.build]
            self.rows_with_a_target += max((len(steps_between(a.rows, b.rows)) for a, b in alike), default=0)
        # Twin critics share a target, so the gradients of like networks at the same rows are added up.
        groups: defaultdict[object, list[Pass]] = defaultdict(list)
        for each in (part for whole in regressed for part in _with_halves(whole)):
            if first := next(filter(None, each.rows), None):
                groups[each.head.build, first, len(each.rows)].append(each)
        for now, later in permutations(groups.values(), 2):
            if now[0].head.build == later[0].head.build and len(self.weights[later[0].site]) < _MOST_ROWS:
                self.compare(now, later)

    def compare(self, now: list[Pass], later: list[Pass]) -> None:
        if not (pairs := steps_between(now[0].rows, later[0].rows)):
            return
        here, there = _summed_gradients(now), _summed_gradients(later)
        moved = [(first, second) for first, second in pairs if here[first] and there[second]]
        self.weights[later[0].site] += [-there[second] / here[first] for first, second in moved]
        if _target_holds_reward(now[0], later[0], pairs):
            self.holds_reward.add(later[0].site)

    def findings(self) -> Iterator[tuple[Site, str]]:
        sites = [site for site, weights in self.weights.items() if self.has_one_weight(site, weights)]
        for site in sites or [site for site, count in self.links.items() if count >= ENOUGH_SIGHTINGS]:
            yield site, (
                "this value is part of a TD target and still carries a gradient, so the loss moves the target as well "
                "as the prediction. Compute the target under `torch.no_grad()`, or `.detach()` it"
            )  # fmt: skip

    def has_one_weight(self, site: Site, weights: list[float]) -> bool:
        if len(weights) < _ENOUGH_ROWS:
            return False
        usual = median(weights)
        agreeing = sum(abs(weight - usual) <= _ROUNDING for weight in weights)
        highest = 1 + _ROUNDING if site in self.holds_reward else _HIGHEST_WEIGHT
        return _LOWEST_WEIGHT <= usual <= highest and agreeing >= max(_ENOUGH_ROWS, _LEAST_SHARE * len(weights))

    def skip_reason(self) -> str | None:
        if self.has_link or any(map(_pull_apart, self.weights.values())):
            return "a loss reaches a later value, but not with the weight of a TD target"
        least_updates = ENOUGH_SIGHTINGS if self.rows_read >= _MANY_ROWS else _ENOUGH_ROWS
        if self.rows_with_a_target >= _ENOUGH_ROWS or self.updates_read >= least_updates:
            return None
        too_few = NotYet("too few updates trained a critic")
        return self.run.why_untraced() or (too_few if self.updates_read else "no update was seen to train a critic")


def _pull_apart(weights: list[float]) -> bool:
    """Tell whether most rows push a value and the later one in opposite ways, as a rescaled TD error does."""
    return sum(weight > 0 for weight in weights) >= max(_ENOUGH_ROWS, _LEAST_SHARE * len(weights))


def _may_be_a_critic(each: Pass, event: Differentiated) -> bool:
    """A distributional critic has no errors that can be read. It is in no policy's loss, and is no actor."""
    first = next(filter(None, each.rows), None)
    is_an_actor = each.acts and first is not None and not first.episode.lane.actions.is_discrete
    return each.errors is not None or not (event.log_probs or is_an_actor)


def _with_halves(whole: Pass) -> list[Pass]:
    """One batch may hold the observations and then those that followed them, as in CrossQ."""
    half = len(whole.rows) // 2
    if half < 2 or whole.gradient is None or not steps_between(whole.rows[:half], whole.rows[half : 2 * half]):
        return [whole]
    spans = slice(half), slice(half, 2 * half)
    halves = [replace(whole, rows=whole.rows[span], gradient=whole.gradient[span], errors=None) for span in spans]
    return [whole, *halves]


def _summed_gradients(passes: list[Pass]) -> list[float]:
    columns = [each.gradient.sum(1).tolist() for each in passes if each.gradient is not None]
    return [sum(row) for row in zip(*columns, strict=True)]


def _target_holds_reward(now: Pass, later: Pass, pairs: list[tuple[int, int]]) -> bool:
    """Tell whether the error in most rows is the reward plus the later value minus the earlier one."""
    if now.errors is None:
        return False
    matches = 0
    for first, second in pairs:
        change = _trained_value(later, second) - _trained_value(now, first)
        reward = step.reward if (step := now.rows[first]) else 0
        matches += bool(reward and abs(now.errors[first] - change - reward) <= _ROUNDING * abs(reward))
    return matches >= _LEAST_SHARE * len(pairs)


def _trained_value(each: Pass, row: int) -> float:
    """Return the entry of a row that has the largest gradient, or NaN if the output holds no values."""
    if each.values is None or each.gradient is None:
        return float("nan")
    return float(each.values[row, abs(each.gradient[row]).argmax()])
