"""Trying each form of equation on the rows in the middle of episodes, and choosing among those that fit."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from .._fits import Position
from .arrays import Array
from .batches import LONGEST_WINDOW, Batch
from .regression import LEAST_NOISE, is_round, shortest
from .solving import LEAST_STEPS, REWARD, VALUE, Solution, Solver, Terms
from .table import Table

Solve = Callable[[Terms], Solution | None]

# A further term is real if it shrinks the misses this many times.
_CLEAR_GAIN = 3
# A value that is seen and is not in the equation must be known to have less weight than this.
_NEGLIGIBLE = 2e-3
# An equation with no value in it must leave no more of its tolerance than rounding does, or a value may be missing.
_PURE_ROUNDING = 0.1
# In half precision, a small reward drowns in the rounding. Its weight must be known to this share.
_REWARD_MARGIN = 0.02
# With no exact fit, the reward counts as part of the target if it explains all but this share of what is left.
_UNEXPLAINED_WITH_REWARD = 0.3


def best_solution(table: Table) -> Solution | None:
    """Return the equation that fits the ordinary rows, if there is one."""
    fine, *coarse = table.tolerances()
    if (np.abs(table.targets) <= fine).all():
        return None  # Before the first reward, every discount gives returns of 0.
    solver = Solver(table, table.at(Position.ORDINARY), fine)
    found = solve(solver, solver.for_the_run, table.rewards) or _with_late_rewards(solver)
    found = found or solve(solver, solver.for_each_batch, table.rewards) or _with_windows(table.batches)
    for tolerance in coarse:
        solver = Solver(table, solver.rows, tolerance, rounding=table.rounding)
        found = found or _if_reward_shows(solve(solver, solver.for_the_run, table.rewards))
    return found


def rewards_vary(table: Table) -> bool:
    """Tell whether enough rows have another reward than the row before, to tell the two apart."""
    known = table.at(Position.ORDINARY) & np.isfinite(table.previous_rewards)
    differ = known & ~np.isclose(table.rewards, table.previous_rewards, rtol=1e-3, atol=0)
    return len(np.unique(table.serials[differ])) >= LEAST_STEPS


def solve(solver: Solver, how: Solve, rewards: Array) -> Solution | None:
    """Try the forms, the simplest first. No term is left out for being small, so each is tried with one more."""
    table = solver.table
    one_step = [Terms(rewards, each) for each in table.candidates]
    soft = [terms._replace(log_probs=each) for terms in one_step for each in table.log_probs]
    gae = [Terms(rewards, each, has_next_target=True) for each in table.candidates if len(each.sources) == 1]
    without_targets = _richest(solver, how, [[Terms(rewards)], one_step, soft])
    if without_targets and without_targets.agreeing == solver.rows.sum():
        return without_targets
    return _best([without_targets, _richest(solver, how, [[Terms(rewards, has_next_target=True)], gae])])


def _richest(solver: Solver, how: Solve, levels: Sequence[Sequence[Terms]]) -> Solution | None:
    """Each level has one term more than the one before. The first has no value."""
    found = None
    for forms in levels:
        more = _best(map(how, forms))
        if more and (not found or _CLEAR_GAIN * more.noise < found.noise or more.agreeing > found.agreeing):
            found = more
    if found and not found.terms.candidate and (found.noise > _PURE_ROUNDING or _may_hide_a_value(solver, levels[1])):
        return None
    return found


def _best(solutions: Iterable[Solution | None]) -> Solution | None:
    """Return the first of those that account for the most rows, and do so about as closely as any."""
    found: list[Solution] = []
    for each in filter(None, solutions):
        found.append(each)
        is_exact = each.noise <= _CLEAR_GAIN * LEAST_NOISE and each.agreeing == each.table.at(Position.ORDINARY).sum()
        if is_exact and not _shifts_log_prob(each):
            break  # No other could be better.
    most = [each for each in found if each.agreeing == max(other.agreeing for other in found)]
    closest = [each for each in most if each.noise <= _CLEAR_GAIN * min(other.noise for other in most)]
    return min(closest, key=_shifts_log_prob, default=None)


def _shifts_log_prob(solution: Solution) -> bool:
    """A spelling that lacks the scale of the actions fits as well as the right one, but needs an offset."""
    return bool(solution.terms.log_probs and (solution.fit.offset or "offset" in solution.fit.varying))


def _may_hide_a_value(solver: Solver, richer: Sequence[Terms]) -> bool:
    """Tell whether a network's values were too small, or too much alike, to show in the targets."""
    for terms in richer:
        columns = terms.columns(solver.table)
        if found := solver.estimate(columns, solver.usable(columns)):
            weight, margin = abs(found.weights[VALUE]), found.margins[VALUE]
            if not margin or weight > margin or margin > _NEGLIGIBLE * min(1, abs(found.weights[REWARD]) or 1):
                return True
    return False


def _with_late_rewards(solver: Solver) -> Solution | None:
    found = solve(solver, solver.for_the_run, solver.table.previous_rewards) if rewards_vary(solver.table) else None
    if not (found and found.fit.bootstrap_weight and found.fit.reward_weight):
        return None
    return replace(found, fit=replace(found.fit, uses_previous_reward=True))


def _if_reward_shows(found: Solution | None) -> Solution | None:
    """In half precision, an equation with no value may only have lost it in the rounding."""
    shows = found and found.terms.candidate and found.margins[0, REWARD] < _REWARD_MARGIN * abs(found.fit.reward_weight)
    return found if shows else None


def _with_windows(batches: Sequence[Batch]) -> Solution | None:
    """Try n-step targets."""
    if not (long := [batch for batch in batches if batch.rewards.shape[1] > 1]):
        return None
    for n_steps in range(2, LONGEST_WINDOW + 1):
        table = Table(long, n_steps)
        solver = Solver(table, table.at(Position.ORDINARY), table.tolerances()[0])
        forms = [
            Terms(table.rewards, each, False, soft) for soft in (None, *table.log_probs) for each in table.candidates
        ]
        if found := _best(_with_discount(solver, terms) for terms in forms):
            return found
    return None


def _with_discount(solver: Solver, terms: Terms) -> Solution | None:
    """Give each reward a weight of its own, which shows the value's and so the discount. Then sum them with that."""
    table = solver.table
    columns = np.hstack([terms.columns(table), table.window_rewards[:, 1:]])
    usable = solver.usable(columns)
    # A learnt temperature is the same only within a batch.
    last_batch = usable[table.batch_numbers[usable] == table.batch_numbers[usable].max(initial=0)]
    found = solver.estimate(columns, usable) or (solver.estimate(columns, last_batch) if terms.log_probs else None)
    if not found or found.weights[VALUE] <= 0:
        return None
    # A script that forgets the power gives the value the weight of one step.
    discounts = (shortest(found.weights[VALUE] ** (1 / n), found.margins[VALUE]) for n in (table.n_steps, 1))
    solutions = filter(None, (_with_sums(solver, terms, discount) for discount in discounts))
    # Constant rewards fit any discount, with a weight that makes up for it. Only a round one shows which it was.
    return min(solutions, key=lambda each: not is_round(each.fit.reward_weight), default=None)


def _with_sums(solver: Solver, terms: Terms, discount: float) -> Solution | None:
    sums = solver.table.window_rewards @ discount ** np.arange(solver.table.n_steps)
    summed = terms._replace(rewards=sums, discount=discount)
    return solver.for_the_run(summed) or solver.for_each_batch(summed)


def nearly_rises_with_reward(table: Table) -> bool:
    """Tell whether the target is nearly a TD target, as it is with one further term that is not known."""
    solver = Solver(table, table.at(Position.ORDINARY), table.tolerances()[0])
    for candidate in table.candidates:
        terms = Terms(table.rewards, candidate).columns(table)
        targets = table.targets[rows := solver.usable(terms)]
        if len(rows) < LEAST_STEPS:
            continue
        weights, unexplained = _regress(terms[rows, : VALUE + 1], targets)
        _, unexplained_without_reward = _regress(terms[rows, REWARD + 1 : VALUE + 1], targets)
        if weights[REWARD] > 0 and unexplained < _UNEXPLAINED_WITH_REWARD * unexplained_without_reward:
            return True
    return False


def _regress(terms: Array, targets: Array) -> tuple[Array, float]:
    """Return the weights of a plain least-squares fit, and the spread of what it leaves."""
    weights = np.linalg.lstsq(terms, targets, rcond=None)[0]
    return weights, float((targets - terms @ weights).std())
