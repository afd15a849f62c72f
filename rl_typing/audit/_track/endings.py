"""Holding the rows round an episode's end against the fitted equation."""

from collections import Counter
from itertools import product

import numpy as np

from .._events import Outcome, Position
from .arrays import Array
from .fitting import NEGLIGIBLE, Solution, solve, tolerances
from .table import Table

# A line has two coefficients, so it takes several more different rewards to show that targets lie on one.
LEAST_DIFFERENT_REWARDS = 6
# A target that equals its reward proves nothing while this many ordinary rows round it mostly do too.
_NEIGHBOURS = 8
# Bootstrapped targets differ with their final observations, so this many that agree this closely are not bootstrapped.
_LEAST_ENDINGS_ALIKE, _SHARE_OF_TOLERANCE = 4, 0.5


def outcomes(table: Table, solution: Solution | None) -> dict[Position, Counter[Outcome]]:
    """Count, for each position, the different steps that had each outcome."""
    masks = _masks(table, solution) if solution else _masks_without_fit(table)
    counts: dict[Position, Counter[Outcome]] = {position: Counter() for position in Position}
    for position, (outcome, mask) in product(Position, masks.items()):
        if steps := len(np.unique(table.serials[mask & table.at(position)])):
            counts[position][outcome] = steps
    return counts


def _masks(table: Table, solution: Solution) -> dict[Outcome, Array]:
    fit, base = solution.fit, solution.base

    def equals(expected: Array) -> Array:
        # An ending's reward may be far from those that the equation was fitted on.
        close: Array = np.abs(table.targets - expected) <= 2 * solution.tolerance
        return close

    is_cut = equals(base) | (table.at(Position.ONLY_RESETS) & equals(0 * table.targets))
    if fit.discount < 1 - NEGLIGIBLE:
        # Normalised returns carry their shift once at the end of an episode, and only a part of it at other steps.
        is_cut |= equals(base + solution.offsets * fit.discount / (1 - fit.discount))
    is_cut |= _end_with_one_target(table, solution.tolerance)
    if fit.is_per_batch:
        is_cut |= _ends_like_another(table, solution.tolerance)
    bootstraps, restarts = np.zeros((2, len(base)), bool)
    for candidate in table.candidates if fit.discount else ():
        bootstraps |= equals(base + fit.discount * candidate.at_next)
        restarts |= equals(base + fit.discount * candidate.at_restart)
    if fit.target_weight:
        used = solution.candidate
        at_next, at_restart = (used.at_next, used.at_restart) if used else (0, 0)
        bootstraps |= equals(base + fit.value_weight * at_next + fit.target_weight * table.next_targets)
        restarts |= equals(base + fit.value_weight * at_restart + fit.target_weight * table.restart_targets)
        # The TD error uses the final observation, and the sum of advantages runs on into the next episode.
        next_advantages = table.restart_targets - at_restart
        bootstraps |= equals(base + fit.discount * at_next + fit.target_weight * next_advantages)
    is_other = ~(is_cut | bootstraps | restarts) & np.isfinite(base)
    # With one constant reward, a normalised return does not show what its last target was.
    is_other &= not fit.is_per_batch or np.ptp(table.rewards) > 0
    is_seen = np.any([np.isfinite(each.at_next) for each in table.candidates if not each.sources[0].is_trained], 0)
    return {
        Outcome.REWARD_ALONE: is_cut & ~bootstraps & ~restarts & (_stands_out(table, is_cut) | (not fit.discount)),
        Outcome.BOOTSTRAPS: bootstraps & ~is_cut,
        Outcome.NEXT_EPISODE: restarts & ~is_cut & ~bootstraps,
        Outcome.OTHER: is_other & is_seen,
        Outcome.UNSEEN: is_other & ~is_seen,
    }


def _ends_like_another(table: Table, tolerance: Array) -> Array:
    """Mark the endings whose reward and target are exactly those of another ending in their batch."""
    found = np.zeros(len(table.serials), bool)
    ended = np.flatnonzero(table.at(Position.TERMINATED) | table.at(Position.TRUNCATED))
    ended = ended[np.lexsort((table.targets[ended], table.generations[ended]))]
    first, second = ended[:-1], ended[1:]
    alike = (table.generations[first] == table.generations[second]) & (table.serials[first] != table.serials[second])
    alike &= table.rewards[first] == table.rewards[second]
    alike &= table.targets[second] - table.targets[first] <= tolerance[first]
    found[first[alike]] = found[second[alike]] = True
    return found


def _end_with_one_target(table: Table, tolerance: Array) -> Array:
    """Mark the endings that share a target which no ordinary step has, as under `reward = -100 if done`."""
    found = np.zeros(len(table.serials), bool)
    for position in (Position.TERMINATED, Position.TRUNCATED):
        if (rows := table.at(position)).any():
            is_usual = np.abs(table.targets - np.median(table.targets[rows])) <= _SHARE_OF_TOLERANCE * tolerance
            is_shared = len(np.unique(table.serials[rows & is_usual])) >= _LEAST_ENDINGS_ALIKE
            if is_shared and not (is_usual & table.at(Position.ORDINARY)).any():
                found |= rows & is_usual
    return found


def _masks_without_fit(table: Table) -> dict[Outcome, Array]:
    tolerance = tolerances(table)
    is_cut = (np.abs(table.targets - table.rewards) <= tolerance) | _end_with_one_target(table, tolerance)
    truncated = table.at(Position.TRUNCATED) & np.isfinite(table.rewards)
    if different_truncated_rewards(table) >= LEAST_DIFFERENT_REWARDS:
        terms = np.stack([table.rewards, np.ones(len(is_cut))], 1)
        line = np.linalg.lstsq(terms[truncated], table.targets[truncated], rcond=None)[0]
        is_on_line = np.abs(terms @ line - table.targets) <= tolerance
        if is_on_line[truncated].all() and abs(line[0]) > NEGLIGIBLE:
            is_cut |= is_on_line
    return {Outcome.REWARD_ALONE: is_cut & _stands_out(table, is_cut), Outcome.OTHER: ~is_cut}


def different_truncated_rewards(table: Table) -> int:
    rewards = table.rewards[table.at(Position.TRUNCATED)]
    return len(np.unique(rewards[np.isfinite(rewards)].round(3)))


def _stands_out(table: Table, is_cut: Array) -> Array:
    """Mark the rows near which ordinary rows are not cut. While a critic is at zero, every target is its reward."""
    ordinary = np.flatnonzero(table.at(Position.ORDINARY))
    if len(ordinary) < _NEIGHBOURS:
        return np.zeros(len(is_cut), bool)
    totals = np.concatenate([[0], is_cut[ordinary].cumsum()])
    ends = (np.searchsorted(ordinary, np.arange(len(is_cut))) + _NEIGHBOURS // 2).clip(_NEIGHBOURS, len(ordinary))
    few_are_cut: Array = totals[ends] - totals[ends - _NEIGHBOURS] <= _NEIGHBOURS // 4
    return few_are_cut


def only_terminated_rows_bootstrap(table: Table, solution: Solution | None) -> bool:
    """Tell whether the ordinary targets are the reward alone, while those of terminated steps follow a TD equation."""
    if solution is None or solution.fit.discount:
        return False
    rows = table.at(Position.TERMINATED)
    if (np.abs(table.targets - solution.base) <= solution.tolerance)[rows].any():
        return False
    for reading in (table, table.at_restarts()):
        at_ends = solve(reading, rows, table.rewards, solution.tolerance, LEAST_DIFFERENT_REWARDS)
        if at_ends and at_ends.fit.discount:
            return at_ends.fit.discount > 0
    return False
