"""Fitting `target = a * reward + b + p * value(next) + q * target(next)` to the rows in the middle of episodes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from .._events import Fit, Position
from .arrays import Array
from .table import Candidate, Table

# A row agrees with an equation to about five digits. Where the targets hardly vary, it must agree more closely, down to
# the rounding of float32.
_LOOSEST, _TIGHTEST, _SHARE_OF_SPREAD = 2e-5, 1e-6, 5e-4
# An equation must fit this share of the rows. The others may lie at the end of a rollout, or lose a life.
_LEAST_AGREEMENT = 0.75
# Four coefficients fit a few rows by chance. And an equation must speak for a fair part of all rows.
_LEAST_ROWS, _LEAST_COVERAGE = 12, 0.1
# The last rows of GAE's rollouts fit a one-step equation perfectly, so one that fits this many times more rows wins.
_FAR_MORE_ROWS = 1.5
# Coefficients are found on a sample of the rows, by leaving out the worst a few times over.
_SAMPLE_SIZE, _TRIMS, _SHARE_KEPT = 256, 6, 0.6
# Leaving out the rows that do not belong shrinks the misses by far more than this, and else the form is wrong.
_LEAST_PROGRESS = 0.8
# Below this, a coefficient is rounding noise.
NEGLIGIBLE = 1e-3
# With no exact fit, the reward counts as part of the target if it explains all but this share of what is left.
_UNEXPLAINED_WITH_REWARD = 0.3


@dataclass(frozen=True, eq=False)
class Solution:
    """An equation, and what it says for each row of the table."""

    fit: Fit
    candidate: Candidate | None
    # The equation's first two terms, and its offset, which differ from batch to batch in a fit for each.
    base: Array
    offsets: Array
    tolerance: Array
    agreeing: int
    share: float

    def beats(self, other: "Solution") -> bool:
        if max(self.agreeing, other.agreeing) > _FAR_MORE_ROWS * min(self.agreeing, other.agreeing):
            return self.agreeing > other.agreeing
        return self._rank() > other._rank()

    def _rank(self) -> tuple[float, int, int]:
        terms = bool(self.fit.value_weight) + bool(self.fit.target_weight)
        return round(self.share, 2), -terms, self.agreeing


def tolerances(table: Table) -> Array:
    """Return how far each row's target may lie from an equation."""
    size = np.abs(table.targets) + np.abs(table.predictions) + np.abs(np.nan_to_num(table.rewards))
    size = np.maximum(size, np.median(size))
    tolerance: Array = np.clip(_SHARE_OF_SPREAD * table.targets.std(), _TIGHTEST * size, _LOOSEST * size)
    return tolerance


def best_solution(table: Table) -> Solution | None:
    """Return the equation that fits the ordinary rows, if there is one."""
    rows, tolerance = table.at(Position.ORDINARY), tolerances(table)
    best = solve(table, rows, table.rewards, tolerance)
    if not _is_perfect(best) and rewards_vary(table):
        late = solve(table, rows, table.previous_rewards, tolerance)
        has_both_terms = late and late.fit.discount and abs(late.fit.reward_weight) > NEGLIGIBLE
        if late and has_both_terms and (not best or late.share > best.share):
            best = replace(late, fit=replace(late.fit, uses_previous_reward=True))
    if not best:
        best = _solve_each_batch(table, rows, tolerance)
    return best


def rewards_vary(table: Table) -> bool:
    """Tell whether enough rows have another reward than the row before, to tell the two apart."""
    differ = table.at(Position.ORDINARY) & (np.abs(table.rewards - table.previous_rewards) > NEGLIGIBLE)
    return len(np.unique(table.serials[differ])) >= _LEAST_ROWS


def _is_perfect(solution: Solution | None) -> bool:
    return solution is not None and solution.share == 1


def solve(
    table: Table, rows: Array, rewards: Array, tolerance: Array, least_rows: int = _LEAST_ROWS
) -> Solution | None:
    """Try each form of the equation on these rows, the simplest first, and return the one that fits best."""
    best = None
    for candidates, uses_next_target in _forms(table):
        # A row's next target is known only if that row was read too.
        readable = rows & np.isfinite(table.next_targets) if uses_next_target else rows
        enough = max(least_rows, min(_SAMPLE_SIZE, int(_LEAST_COVERAGE * readable.sum())))
        for candidate in candidates:
            found = _solve_form(table, rows, rewards, tolerance, candidate, uses_next_target, enough)
            if found and (best is None or found.beats(best)):
                best = found
            if best and best.agreeing == rows.sum():
                return best
        if best and _is_perfect(best) and _FAR_MORE_ROWS * best.agreeing >= rows.sum():
            break
    return best


def _forms(table: Table) -> Iterator[tuple[list[Candidate | None], bool]]:
    yield [None], False  # The reward alone.
    yield [*table.candidates], False  # One-step TD.
    yield [None], True  # Monte Carlo returns.
    yield [each for each in table.candidates if len(each.sources) == 1], True  # GAE.


def _solve_form(
    table: Table,
    rows: Array,
    rewards: Array,
    tolerance: Array,
    candidate: Candidate | None,
    uses_next_target: bool,
    least_rows: int,
) -> Solution | None:
    zeros = np.zeros(len(rewards))
    later = [candidate.at_next if candidate else zeros, table.next_targets if uses_next_target else zeros]
    usable = np.flatnonzero(rows & np.isfinite(rewards + later[0] + later[1]))
    if len(usable) < least_rows:
        return None
    terms = np.stack([rewards, zeros + 1, *later], 1)
    a, b, p, q = _coefficients(terms[usable], table.targets[usable], tolerance[usable]).tolist()
    weights = [p] * bool(candidate) + [q] * uses_next_target
    is_mixed_in_sign = len(weights) == 2 and p * q < 0
    if any(abs(weight) < NEGLIGIBLE for weight in weights) or abs(p + q) > 1 + NEGLIGIBLE or is_mixed_in_sign:
        return None
    agreeing = int((np.abs(terms[usable] @ [a, b, p, q] - table.targets[usable]) <= tolerance[usable]).sum())
    if agreeing < _LEAST_AGREEMENT * len(usable) or len(np.unique(table.serials[usable])) < min(
        least_rows, _LEAST_ROWS
    ):
        return None
    return Solution(Fit(a, b, p, q), candidate, a * rewards + b, zeros + b, tolerance, agreeing, agreeing / len(usable))


def _coefficients(terms: Array, targets: Array, tolerance: Array) -> Array:
    """Solve by least squares, leaving out the rows that fit worst."""
    sample = np.linspace(0, len(targets) - 1, min(len(targets), _SAMPLE_SIZE)).astype(int)
    some_terms, some_targets, some_tolerance = terms[sample], targets[sample], tolerance[sample] + np.finfo(float).tiny
    kept, worst = np.arange(len(sample)), np.inf
    for _ in range(_TRIMS):
        coefficients = _least_squares(some_terms[kept], some_targets[kept])
        misses = np.abs(some_terms @ coefficients - some_targets) / some_tolerance
        kept = np.argsort(misses, kind="stable")[: int(_SHARE_KEPT * len(sample)) + 1]
        if misses[kept[-1]] <= 1:
            return _refined(terms, targets, np.abs(terms @ coefficients - targets) <= tolerance)
        if misses[kept[-1]] > _LEAST_PROGRESS * worst:
            break
        worst = misses[kept[-1]]
    return coefficients


def _refined(terms: Array, targets: Array, agree: Array) -> Array:
    """Solve again on all the rows that agree. A rare reward may have been left out, and is then fitted on its own."""
    coefficients = _least_squares(terms[agree], targets[agree])
    rewards, usual_reward = terms[:, 0], terms[agree][0, 0]
    rare = ~agree & (rewards != usual_reward)
    if np.ptp(rewards[agree]) == 0 and rare.any():
        usual_base = coefficients[0] * usual_reward + coefficients[1]
        rare_bases = targets[rare] - terms[rare, 2:] @ coefficients[2:]
        slope = np.median((rare_bases - usual_base) / (rewards[rare] - usual_reward))
        coefficients[:2] = slope, usual_base - slope * usual_reward
    return coefficients


def _least_squares(terms: Array, targets: Array) -> Array:
    """Where the reward is constant, it stands for the offset too, unless it is 0."""
    used = np.count_nonzero(terms, axis=0) > 0
    used[1] = np.ptp(terms[:, 0]) > 0 or not used[0]
    coefficients = np.zeros(terms.shape[1])
    coefficients[used] = np.linalg.lstsq(terms[:, used], targets, rcond=None)[0]
    if not used[0]:
        coefficients[0] = 1
    return coefficients


def _solve_each_batch(table: Table, rows: Array, tolerance: Array) -> Solution | None:
    """Some scripts normalise each batch of returns, so that each has an `a` and a `b` of its own."""
    generations, sizes = np.unique(table.generations[rows], return_counts=True)
    if len(generations) < 2:
        return None
    largest = solve(table, rows & (table.generations == generations[sizes.argmax()]), table.rewards, tolerance)
    if not largest or not largest.fit.discount:
        return None
    fit, zeros = largest.fit, np.zeros(len(rows))
    later = fit.value_weight * largest.candidate.at_next if largest.candidate else zeros
    rest = table.targets - later - (fit.target_weight * table.next_targets if fit.target_weight else zeros)
    usable, terms = rows & np.isfinite(rest + table.rewards), np.stack([table.rewards, zeros + 1, zeros, zeros], 1)
    base, offsets = zeros + np.nan, zeros + np.nan
    for generation in generations:
        in_batch = table.generations == generation
        # Two rows fit any `a` and `b`.
        if (own := usable & in_batch).sum() > 4:
            a, b, *_ = _coefficients(terms[own], rest[own], tolerance[own])
            base[in_batch], offsets[in_batch] = a * table.rewards[in_batch] + b, b
    usable &= np.isfinite(base)
    agreeing = int((np.abs(rest - base) <= tolerance)[usable].sum())
    if agreeing < _LEAST_AGREEMENT * usable.sum() or not usable.any():
        return None
    share = agreeing / usable.sum()
    return Solution(replace(fit, is_per_batch=True), largest.candidate, base, offsets, tolerance, agreeing, share)


def nearly_rises_with_reward(table: Table) -> bool:
    """Tell whether the target is nearly a TD target, as SAC's is but for its entropy term."""
    least_rows = max(_LEAST_ROWS, min(_SAMPLE_SIZE, _LEAST_COVERAGE * len(table.serials)))
    for candidate in table.candidates:
        usable = table.at(Position.ORDINARY) & np.isfinite(table.rewards + candidate.at_next)
        if len(rows := np.flatnonzero(usable)[:_SAMPLE_SIZE]) < least_rows:
            continue
        terms = np.stack([table.rewards[rows], np.ones(len(rows)), candidate.at_next[rows]], 1)
        coefficients, unexplained = _regress(terms, table.targets[rows])
        _, unexplained_without_reward = _regress(terms[:, 1:], table.targets[rows])
        if coefficients[0] > NEGLIGIBLE and unexplained < _UNEXPLAINED_WITH_REWARD * unexplained_without_reward:
            return True
    return False


def _regress(terms: Array, targets: Array) -> tuple[Array, float]:
    """Return the coefficients of a plain least-squares fit, and the spread of what it leaves."""
    coefficients = np.linalg.lstsq(terms, targets, rcond=None)[0]
    return coefficients, float((targets - terms @ coefficients).std())
