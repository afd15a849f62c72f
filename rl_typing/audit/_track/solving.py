"""Solving one form of equation for a table, and accepting it only if it accounts for nearly every row."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .._fits import Fit
from .arrays import Array
from .regression import Estimate, estimate, shortest
from .table import Candidate, Later, Table

# The columns of the terms, by the fields of `Fit`.
_WEIGHTS = ("reward_weight", "offset", "value_weight", "target_weight", "log_prob_weight")
REWARD, OFFSET, VALUE, TARGET, LOG_PROB = range(len(_WEIGHTS))
# The rows that do not agree may end a rollout, or lose a life.
_NEARLY_EVERY = 0.9
# Twice as many different steps as there are weights, so that no equation fits them by chance.
LEAST_STEPS = 2 * len(_WEIGHTS)
# Of this many rows in a row, no more than these may disagree. Otherwise the equation has changed during the run.
_STRETCH, _MOST_MISSES_IN_A_STRETCH = 12, 8
# Double Q-learning needs two values for a row, of which one may be missing now and then.
_FAIR_COVER = 0.8
# A discount is printed, so the rows must give it at least this closely.
_WIDEST_MARGIN = 5e-4


class Terms(NamedTuple):
    """One form of equation: which later terms it has, and its rewards."""

    rewards: Array
    candidate: Candidate | None = None
    has_next_target: bool = False
    log_probs: Later | None = None
    # The one with which the rewards of an n-step window were summed.
    discount: float = 1.0

    def columns(self, table: Table) -> Array:
        columns = np.zeros((len(self.rewards), len(_WEIGHTS)))
        columns[:, REWARD], columns[:, OFFSET] = self.rewards, 1
        columns[:, VALUE] = self.candidate.values.next if self.candidate else 0
        columns[:, TARGET] = table.next_targets if self.has_next_target else 0
        columns[:, LOG_PROB] = self.log_probs.next if self.log_probs else 0
        return columns

    def later(self) -> list[int]:
        present = {VALUE: self.candidate, TARGET: self.has_next_target, LOG_PROB: self.log_probs}
        return [column for column, is_present in present.items() if is_present]


@dataclass(frozen=True, eq=False)
class Solution:
    """An equation, and what it says for each row of the table."""

    table: Table
    terms: Terms
    fit: Fit
    # Both of shape (rows, 5). They are NaN in a batch that has weights of its own and too few rows to give them.
    weights: Array
    margins: Array
    tolerance: Array
    # The ordinary rows for which all its terms are known, and how many of those agree.
    checked: int
    agreeing: int
    noise: float


@dataclass(frozen=True, eq=False)
class Solver:
    """Solves for some rows of a table, at one tolerance."""

    table: Table
    rows: Array
    tolerance: Array
    least_steps: int = LEAST_STEPS
    # The relative precision of the targets, if they were computed in half precision.
    rounding: float = 0.0

    def usable(self, columns: Array) -> Array:
        """Return the rows whose terms are known, in the batches where that is not a chance few, such as their last."""
        readable = self.rows & np.isfinite(columns[:, REWARD] + columns[:, TARGET])
        known, numbers = readable & np.isfinite(columns.sum(1)), self.table.batch_numbers
        is_covered = 2 * np.bincount(numbers, known) > np.bincount(numbers, readable)
        return np.flatnonzero(known & is_covered[numbers])

    def has_fair_cover(self, candidate: Candidate | None) -> bool:
        """Refuse values that are known for only a part of the run, where a like network's are known for more of it."""
        if candidate is None:
            return True
        build = candidate.sources[0].head.build
        alike = (each for each in self.table.candidates if each.sources[0].head.build == build)
        most = max((self.cover(each) for each in alike if not any(s.is_trained for s in each.sources)), default=0)
        return self.cover(candidate) >= _FAIR_COVER * most

    def cover(self, candidate: Candidate) -> int:
        return int(np.isfinite(candidate.values.next[self.rows]).sum())

    def estimate(self, columns: Array, rows: Array) -> Estimate | None:
        if not self.has_enough_steps(rows):
            return None
        return estimate(columns[rows], self.table.targets[rows], self.tolerance[rows])

    def has_enough_steps(self, rows: Array) -> bool:
        # The first rows nearly always show it.
        parts = (rows[: 2 * self.least_steps], rows)
        return any(len(set(self.table.serials[part].tolist())) >= self.least_steps for part in parts)

    def for_the_run(self, terms: Terms) -> Solution | None:
        """Find one set of weights for all batches."""
        columns = terms.columns(self.table)
        usable = self.usable(columns)
        if not ((found := self.estimate(columns, usable)) and _is_sound(found, terms)):
            return None
        # A rare reward is rounded alike each time, so more rows do not narrow its weight.
        found.margins[REWARD] = max(found.margins[REWARD], self.rounding * abs(found.weights[REWARD]))
        short = [*map(shortest, found.weights.tolist(), found.margins.tolist())]
        if not columns[usable, REWARD].any():
            short[REWARD] = 1.0  # Any weight fits rewards of 0.
        weights, margins = (np.broadcast_to(each, columns.shape) for each in (np.array(short), found.margins))
        fit = Fit(short[REWARD], short[OFFSET], short[VALUE], short[TARGET], short[LOG_PROB], self.table.n_steps)
        misses = np.abs(columns[usable] @ found.weights - self.table.targets[usable])
        return self._accepted(terms, fit, weights, margins, usable, misses, found.noise)

    def for_each_batch(self, terms: Terms) -> Solution | None:
        """Find weights that differ from batch to batch, as under a normaliser, a schedule or a learnt temperature."""
        columns = terms.columns(self.table)
        usable = self.usable(columns)
        numbers = self.table.batch_numbers
        # Minibatches of one rollout may share their weights, and be too small to give them alone.
        for groups in (np.unique(self.table.generations, return_inverse=True)[1], numbers):
            if found := self._for_each_group(terms, columns, usable, groups):
                return found
        return None

    def _for_each_group(self, terms: Terms, columns: Array, usable: Array, groups: Array) -> Solution | None:
        found: dict[int, Estimate] = {}
        for group in np.unique(groups[usable])[::-1].tolist():
            rows = usable[groups[usable] == group]
            if self.has_enough_steps(rows):
                if not (own := self.estimate(columns, rows)):
                    return None
                if _is_sound(own, terms):
                    found[group] = own
        covered = usable[np.isin(groups[usable], list(found))]
        # A batch with one rare reward fits any weight, 0 too. One with none has no margin, and says nothing.
        rewarded = [own for own in found.values() if own.margins[REWARD]]
        shows_reward = bool(rewarded) and all(abs(own.weights[REWARD]) > own.margins[REWARD] for own in rewarded)
        if len(found) < 2 or not shows_reward or 2 * len(covered) < len(usable):
            return None
        weights, margins = np.full((2, groups.max() + 1, len(_WEIGHTS)), np.nan)
        for group, own in found.items():
            weights[group], margins[group] = own.weights, own.margins
        misses = np.abs((columns * weights[groups]).sum(1) - self.table.targets)[covered]
        noise = float(np.median([own.noise for own in found.values()]))
        fit = _summary(weights[list(found)], margins[list(found)], self.table.n_steps)
        return self._accepted(terms, fit, weights[groups], margins[groups], covered, misses, noise)

    def _accepted(
        self, terms: Terms, fit: Fit, weights: Array, margins: Array, rows: Array, misses: Array, noise: float
    ) -> Solution | None:
        if not self.has_fair_cover(terms.candidate):
            return None
        agrees, rewards = misses <= self.tolerance[rows], terms.rewards[rows]
        # Rare rewards are too few to spoil the share, and are all that shows their weight and their step.
        is_rare = rewards != np.median(rewards)
        follows_another = np.abs(self.table.rewards - self.table.previous_rewards)[rows] > 0
        if any(part.sum() < _NEARLY_EVERY * len(part) for part in (agrees, agrees[is_rare], agrees[follows_another])):
            return None
        # Where rewards are clipped, the few rows that disagree may be all that show the reward.
        if not (fit.reward_weight or agrees.all()):
            return None
        if np.convolve(~agrees, np.ones(_STRETCH)).max() > _MOST_MISSES_IN_A_STRETCH:
            return None
        return Solution(self.table, terms, fit, weights, margins, self.tolerance, len(rows), int(agrees.sum()), noise)


def _is_sound(found: Estimate, terms: Terms) -> bool:
    """Tell whether each later term is really there, and the weights are known well enough to print."""
    weights, margins, later = found.weights, found.margins, terms.later()
    if any(abs(weights[column]) <= margins[column] for column in later):
        return False
    if abs(weights[TARGET]) > 1 + _WIDEST_MARGIN or weights[VALUE] * weights[TARGET] < 0:
        return False
    return all(margins[column] <= _WIDEST_MARGIN * max(1, abs(weights[column])) for column in later)


def _summary(weights: Array, margins: Array, n_steps: int) -> Fit:
    """Return the weights that all batches share, and the range of each other one."""
    usual: list[float] = []
    varying: dict[str, tuple[float, float]] = {}
    for name, own, margin in zip(_WEIGHTS, weights.T, margins.T, strict=True):
        # A batch whose rewards are all 0 says nothing of their weight.
        own, margin = (own[margin > 0], margin[margin > 0]) if margin.any() else (own, margin)
        usual.append(shortest(float(np.median(own)), float(np.median(margin))))
        # With many batches, one may stray beyond its margin by chance.
        if (np.abs(own - np.median(own)) > 2 * (margin + np.median(margin))).any():
            varying[name] = float(own.min()), float(own.max())
    return Fit(usual[REWARD], usual[OFFSET], usual[VALUE], usual[TARGET], usual[LOG_PROB], n_steps, varying=varying)
