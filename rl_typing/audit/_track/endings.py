"""Holding the rows round an episode's end against the fitted equation."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from .._fits import Form, Forms, Position
from .arrays import FLOAT32_ROUNDING, Array
from .fitting import solve
from .solving import LOG_PROB, OFFSET, REWARD, TARGET, VALUE, Solution, Solver
from .table import Table

# A line has two weights, so it takes several more different rewards to show that targets lie on one.
_LEAST_DIFFERENT_REWARDS = 6
# A target that equals its reward proves nothing while this many ordinary rows round it mostly do too.
_NEIGHBOURS = 8
# Bootstrapped targets differ with their final observations, so this many that agree are not bootstrapped.
_LEAST_ENDINGS_ALIKE = 4
# A row that has a form misses it by less than this many times the ordinary rows' typical miss.
_NOISES = 16
# Where the true form is not known, a few rows match another by chance. A form must have this share beside such rows.
_SHARE_BESIDE = {Form.OTHER: 1 / 3, Form.UNSEEN: 1 / 8}
# A step is read many times, so a wrong value often matches unless values lie this many times the slack apart.
_SLACKS_BETWEEN_VALUES = 1000
# A line's offset would hide a bootstrap, unless the critic's values lie this many times the tolerance apart.
_TOLERANCES_BETWEEN_VALUES = 50
# A target that is the reward has been through hardly any arithmetic, so it needs only this share of the tolerance.
_SHARE_FOR_EQUALITY = 0.2
_ENDINGS = (Position.TERMINATED, Position.TRUNCATED)


def forms_by_position(table: Table, solution: Solution | None) -> dict[Position, Forms]:
    """Count, for each position but the ordinary one, the different steps that had each form."""
    forms = _forms_with_fit(solution) if solution else _forms_without_fit(table)
    # Where a chance match is common, a form must outnumber the rows that have none.
    is_blurred = table.rounding > FLOAT32_ROUNDING or (solution is not None and _values_look_alike(solution))
    shares = dict.fromkeys(_SHARE_BESIDE, 1.0) if is_blurred else _SHARE_BESIDE
    found = {}
    for position in set(Position) - {Position.ORDINARY}:
        parts = table.at(position), table.at(position) & ~table.is_last
        counts = (_count_steps(table.serials[rows], forms[rows]) for rows in parts)
        found[position] = Forms(*(_without_chance_matches(each, table, shares) for each in counts))
    return found


def _count_steps(serials: Array, forms: Array) -> Counter[Form]:
    """A step that was read several times has the form of its last reading that showed one."""
    by_step: dict[int, Form] = {}
    for serial, form in zip(serials.tolist(), map(Form, forms.tolist()), strict=True):
        if serial not in by_step or form not in (Form.UNCLEAR, Form.UNSEEN):
            by_step[serial] = form
    return Counter(by_step.values())


def _values_look_alike(solution: Solution) -> bool:
    """Tell whether the targets hardly show which observation a value belongs to, as beside huge rewards."""
    if not (own := solution.terms.candidate):
        return False
    spread = abs(solution.fit.value_weight) * np.nanstd(own.values.next)
    return bool(spread < _SLACKS_BETWEEN_VALUES * np.median(_slack(solution)))


def _without_chance_matches(counts: Counter[Form], table: Table, shares: Mapping[Form, float]) -> Counter[Form]:
    # One chance match at an ending shows in each window that holds it.
    least = max(share * counts[form] + table.n_steps * bool(counts[form]) for form, share in shares.items())
    # In float32, no two targets equal their rewards by chance.
    equals_rewards = table.rounding == FLOAT32_ROUNDING and counts[Form.REWARD] > 1
    certain = {*shares, Form.REWARD if equals_rewards else None}
    kept = Counter({form: steps for form, steps in counts.items() if steps >= least or form in certain})
    return kept + Counter({Form.UNCLEAR: counts.total() - kept.total()})


def _first_that_holds(masks: dict[Form, Array]) -> Array:
    return np.select(list(masks.values()), [form.value for form in masks], Form.OTHER.value)


class _Expected:
    """What each row's target would be in each form, by the weights of a solution."""

    def __init__(self, solution: Solution) -> None:
        self.table, self.terms, self.solution = solution.table, solution.terms, solution
        weights = solution.weights.T
        self.scale, self.offset, self.of_value, self.of_target = weights[[REWARD, OFFSET, VALUE, TARGET]]
        self.of_log_prob = weights[LOG_PROB]
        self.base = self.scale * self.terms.rewards + self.offset

    def matches(self, forms: Iterator[Array]) -> Array:
        found = np.zeros(len(self.base), bool)
        # An ending's reward may be far from those that the equation was fitted on.
        slack = _slack(self.solution) + self.solution.margins[:, REWARD] * np.abs(self.terms.rewards)
        for expected in forms:
            found |= np.abs(self.table.targets - expected) <= slack
        return found

    def cut(self) -> Iterator[Array]:
        yield self.base
        if self.terms.log_probs:
            # The offset may be a constant of the log-probability's, which the mask covers.
            yield self.base - self.offset
        # A normalised target has its whole shift at an ending, and only a part of it at other steps.
        for carried in (self.of_target, self.of_target + self.of_value):
            yield self.base + self.offset * carried / (1 - carried)

    def values(self, where: str) -> Iterator[Array]:
        """Yield each candidate's value at one of the later observations, with the entropy term if there is one."""
        soft = self.of_log_prob / self.of_value * getattr(self.terms.log_probs, where) if self.terms.log_probs else 0
        return (getattr(each.values, where) + soft for each in self.table.candidates)

    def bootstraps(self, where: str) -> Iterator[Array]:
        for value in self.values(where):
            yield self.base + (self.of_value + self.of_target) * value
            if self.table.n_steps > 1:
                yield self.base + self.terms.discount**self.table.lengths * value
            if self.terms.has_next_target:
                # The returns are normalised, and the values are not.
                shift = self.offset * self.of_target / (1 - self.of_target)
                yield self.base + shift + (self.of_value + self.of_target * self.scale) * value

    def runs_on(self) -> Iterator[Array]:
        if self.table.n_steps > 1:
            yield from self._windows_that_run_on()
        if self.terms.has_next_target:
            yield from self._sums_that_run_on()

    def _windows_that_run_on(self) -> Iterator[Array]:
        steps = np.arange(self.table.n_steps)
        sums = (self.table.rewards_across * self.terms.discount**steps).cumsum(1)
        bases = np.where(self.table.lengths <= steps[:, None], self.scale * sums.T + self.offset, np.nan)
        # The next episode may terminate at any step of the window.
        yield from bases[1:]
        yield from (bases[-1] + self.of_value * value for value in self.values("across"))

    def _sums_that_run_on(self) -> Iterator[Array]:
        if own := self.terms.candidate:
            yield from self._sums_with(own.values.next, own.values.restart)
            return
        # Returns have no values in them, unless they are GAE's with a lambda of 1.
        yield from self._sums_with(0 * self.base, 0 * self.base)
        for each in self.table.candidates:
            yield from self._sums_with(each.values.next, each.values.restart)

    def _sums_with(self, final: Array, first: Array) -> Iterator[Array]:
        # In next-step mode, the step from the final observation lies between. It may have been left out of the loss.
        reset_step = self.offset + self.of_value * first + self.of_target * self.table.restart_targets
        for value, target in ((first, self.table.restart_targets), (final, reset_step)):
            yield self.base + self.of_value * value + self.of_target * target
            # Only the sum of advantages runs on. The TD error is cut, or uses the final observation.
            for unit in (1, self.scale):
                advantages = self.of_target * (target - unit * value)
                yield self.base + advantages
                yield self.base + advantages + (self.of_value + unit * self.of_target) * final

    def follows_equation(self) -> Iterator[Array]:
        yield (self.terms.columns(self.table) * self.solution.weights).sum(1)


def _slack(solution: Solution) -> Array:
    """Return how far an ending's target may lie from its form, going by how closely the ordinary rows agree."""
    return solution.tolerance * min(2, _NOISES * solution.noise)


def _forms_with_fit(solution: Solution) -> Array:
    table, expected = solution.table, _Expected(solution)
    is_reward = np.abs(table.targets - solution.terms.rewards) <= _slack(solution)
    is_reward &= solution.fit.reward_weight == 1 and "reward_weight" not in solution.fit.varying
    has_rewards_alone = expected.matches(expected.cut())
    is_cut = has_rewards_alone | is_reward
    if not solution.fit.bootstrap_weight:
        return _first_that_holds({Form.REWARD: is_reward, Form.RESCALED_REWARD: is_cut})
    is_cut |= table.at(Position.ONLY_RESETS) & (np.abs(table.targets) <= solution.tolerance)
    bootstraps, first_obs = (expected.matches(expected.bootstraps(where)) for where in ("next", "restart"))
    runs_on = expected.matches(expected.runs_on())
    follows = expected.matches(expected.follows_equation())
    if solution.terms.has_next_target:
        # Beside an ending, a sum that stops is a cut too.
        beside = ~table.at(*_ENDINGS, Position.ONLY_RESETS)
        is_cut, bootstraps = is_cut | (beside & bootstraps & ~follows), bootstraps & ~beside
        follows &= beside | (solution.terms.candidate is not None) & ~runs_on
    bootstraps |= follows
    runs_on &= ~first_obs
    is_unclear = np.sum([is_cut, bootstraps, first_obs | runs_on], 0) > 1
    masks = {
        Form.UNCLEAR: is_unclear | (is_cut & ~_stands_out(table, has_rewards_alone)),
        Form.REWARD: is_reward,
        Form.RESCALED_REWARD: is_cut,
        Form.BOOTSTRAPS: bootstraps,
        Form.FIRST_OBS: first_obs,
        Form.RUNS_ON: runs_on,
        Form.CONSTANT: _end_alike(table, within_batches=solution.fit.is_rescaled and not solution.terms.candidate),
        Form.UNSEEN: ~_could_be_explained(solution, runs_on),
    }
    return _first_that_holds(masks)


def _could_be_explained(solution: Solution, runs_on: Array) -> Array:
    """Mark the rows for which the audit saw all that the forms above are made of."""
    table, own = solution.table, solution.terms.candidate
    seen: Array = np.isfinite(solution.weights.sum(1))
    untrained = [each for each in table.candidates if not each.sources[0].is_trained]
    seen &= np.any([np.isfinite(each.values.next) for each in ([own] if own else untrained)], 0)
    if solution.terms.has_next_target:
        seen &= np.isfinite(table.restart_targets)
    # A script takes a value beyond an ending only if its windows run on.
    if own and table.n_steps > 1 and runs_on[table.at(*_ENDINGS)].any():
        seen &= np.isfinite(own.values.across)
    return seen


def _forms_without_fit(table: Table) -> Array:
    fine, *coarse = table.tolerances()
    tolerance = coarse[0] if coarse else fine * _SHARE_FOR_EQUALITY
    is_reward = np.abs(table.targets - table.rewards) <= tolerance
    on_line = _on_a_line_with_truncated_rewards(table, fine)
    masks = {
        Form.UNCLEAR: (is_reward | on_line) & ~_stands_out(table, is_reward | on_line),
        Form.REWARD: is_reward,
        Form.RESCALED_REWARD: on_line,
        Form.CONSTANT: _end_alike(table, within_batches=False),
    }
    return _first_that_holds(masks)


def _on_a_line_with_truncated_rewards(table: Table, tolerance: Array) -> Array:
    truncated = table.at(Position.TRUNCATED) & np.isfinite(table.rewards)
    nowhere = np.zeros(len(truncated), bool)
    if len(np.unique(table.rewards[truncated].astype(np.float16))) < _LEAST_DIFFERENT_REWARDS:
        return nowhere
    terms = np.stack([table.rewards, np.ones(len(truncated))], 1)
    line = np.linalg.lstsq(terms[truncated], table.targets[truncated], rcond=None)[0]
    is_on_line: Array = np.abs(terms @ line - table.targets) <= tolerance
    has_slope = np.ptp(table.targets[truncated]) > _LEAST_DIFFERENT_REWARDS * tolerance[truncated].max()
    shows_values = np.std(table.targets - table.errors) > _TOLERANCES_BETWEEN_VALUES * np.median(tolerance[truncated])
    return is_on_line if is_on_line[truncated].all() and has_slope and shows_values else nowhere


def _end_alike(table: Table, within_batches: bool) -> Array:
    """Mark the endings that share a target which no ordinary step has. Normalised ones share it within a batch."""
    found, is_ordinary = np.zeros(len(table.serials), bool), table.at(Position.ORDINARY)
    tolerance = table.tolerances()[0]
    groups = [(table.at(position), is_ordinary, _LEAST_ENDINGS_ALIKE) for position in _ENDINGS]
    if within_batches:
        ended = table.at(*_ENDINGS)
        batches = (table.generations == each for each in np.unique(table.generations[ended]))
        groups += ((ended & batch, is_ordinary & batch, 2) for batch in batches)
    for rows, others, enough in groups:
        if rows.any():
            usual = np.sort(table.targets[rows])[rows.sum() // 2]
            is_usual = np.abs(table.targets - usual) <= tolerance / 2
            if len(np.unique(table.serials[rows & is_usual])) >= enough and not (is_usual & others).any():
                found |= rows & is_usual
    return found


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
    if solution is None or solution.fit.bootstrap_weight:
        return False
    rows, expected = table.at(Position.TERMINATED), _Expected(solution)
    if expected.matches(iter([expected.base]))[rows].any():
        return False
    for reading in (table, table.at_restarts()):
        solver = Solver(reading, rows, solution.tolerance, _LEAST_DIFFERENT_REWARDS)
        at_ends = solve(solver, solver.for_the_run, table.rewards)
        if at_ends and at_ends.fit.bootstrap_weight:
            return at_ends.fit.bootstrap_weight > 0
    return False
