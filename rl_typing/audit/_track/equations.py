"""From each critic's rows to an event for the rules, and an equation in words for the report."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from .._events import CriticRead, Event, Fit, Outcome, Position
from .._records import Head, Run
from .._report import Equation
from .endings import LEAST_DIFFERENT_REWARDS, different_truncated_rewards, only_terminated_rows_bootstrap, outcomes
from .fitting import NEGLIGIBLE, Solution, best_solution, nearly_rises_with_reward, rewards_vary
from .table import Table
from .targets import Critic, Targets

_OUTCOMES = {
    Outcome.REWARD_ALONE: "the reward alone",
    Outcome.BOOTSTRAPS: "bootstraps from the final observation",
    Outcome.NEXT_EPISODE: "bootstraps from the next episode's first observation",
    Outcome.OTHER: "something else",
    Outcome.UNSEEN: "more than the reward",
}
# With fewer rows, that nothing fits is no news.
_LEAST_ROWS_WITHOUT_FIT = 32


def equations(targets: Targets, run: Run, send: Callable[[Event], None]) -> Iterator[Equation]:
    """Tell the rules about each critic, and yield its equation. Twin critics that learn the same have one."""
    shown: set[object] = set()
    unsolved: list[Table] = []
    for head, critic in targets.critics.items():
        if not critic.batches:
            continue
        with np.errstate(all="ignore"):
            table = Table(critic.batches)
            # The search is slowest where it finds nothing, and a twin's would find nothing again.
            solution = None if any(map(table.has_targets_of, unsolved)) else best_solution(table)
            unsolved += [] if solution else [table]
            event = _event(head, critic, table, solution)
        send(event)
        equation = _equation(event, critic.rows)
        if solution:
            equation = replace(equation, notes=tuple(_notes(head, solution, targets, run)))
        content = critic.site, equation.formula, equation.notes
        if (solution or critic.rows >= _LEAST_ROWS_WITHOUT_FIT) and content not in shown:
            shown.add(content)
            yield equation


def _event(head: Head, critic: Critic, table: Table, solution: Solution | None) -> CriticRead:
    counts = outcomes(table, solution)
    if solution:
        # With one constant reward, its weight in a normalised return takes in the shift, and may have any sign.
        is_known = not solution.fit.is_per_batch or np.ptp(table.rewards) > 0
        rises = is_known and solution.fit.reward_weight > NEGLIGIBLE
        shows_endings = is_known or any(counts[Position.TRUNCATED].values())
        can_judge = shows_endings and bool(solution.fit.discount) and abs(solution.fit.reward_weight) > NEGLIGIBLE
    else:
        rises = nearly_rises_with_reward(table)
        enough_for_a_line = different_truncated_rewards(table) >= LEAST_DIFFERENT_REWARDS
        can_judge = (rises and enough_for_a_line) or bool(counts[Position.TERMINATED][Outcome.REWARD_ALONE])
    return CriticRead(
        site=critic.site,
        head=head,
        fit=solution.fit if solution else None,
        rises_with_reward=bool(rises),
        rewards_vary=rewards_vary(table),
        outcomes=counts,
        can_judge_truncations=can_judge,
        mask_is_inverted=only_terminated_rows_bootstrap(table, solution),
        env_tells_time=critic.env_tells_time,
        has_fixed_horizon=len(critic.terminated_lengths) == 1,
    )


def _equation(event: CriticRead, rows: int) -> Equation:
    terminated, truncated = (event.outcomes[position] for position in (Position.TERMINATED, Position.TRUNCATED))
    if (fit := event.fit) is None:
        cut = [_counted(counts) if counts[Outcome.REWARD_ALONE] else None for counts in (terminated, truncated)]
        return Equation(*event.site, rows, after_terminated=cut[0], after_truncated=cut[1])
    is_rescaled = fit.is_per_batch or abs(fit.reward_weight - 1) > NEGLIGIBLE or abs(fit.offset) > NEGLIGIBLE
    discount = None if is_rescaled else round(fit.discount, 4) + 0.0
    gae_lambda = round(fit.target_weight / fit.discount, 3) if discount and fit.target_weight else None
    if fit.is_per_batch and not event.can_judge_truncations:
        return Equation(*event.site, rows, _formula(fit))
    return Equation(*event.site, rows, _formula(fit), discount, gae_lambda, _counted(terminated), _counted(truncated))


def _formula(fit: Fit) -> str:
    reward = "reward(previous)" if fit.uses_previous_reward else "reward"
    terms = {
        reward: fit.reward_weight,
        "": fit.offset,
        "value(next)": fit.value_weight,
        "target(next)": fit.target_weight,
    }
    texts = [_term(weight, name) for name, weight in terms.items() if abs(weight) > NEGLIGIBLE]
    if fit.is_per_batch:
        texts = [f"a * {reward}", "b", *(text for text in texts if "(next)" in text)]
    return "target = " + " + ".join(texts or ["0"]).replace("+ -", "- ")


def _term(weight: float, name: str) -> str:
    number = f"{round(weight, 4):.4g}"
    return name if name and number == "1" else f"{number} * {name}" if name else number


def _counted(counts: Counter[Outcome]) -> str:
    known = [pair for pair in counts.most_common() if pair[0] is not Outcome.UNSEEN] or counts.most_common()
    parts = [f"{_OUTCOMES[outcome]} ({count:,} row{'s' * (count != 1)})" for outcome, count in known]
    return ", ".join(parts) or "no such row was read"


def _notes(head: Head, solution: Solution, targets: Targets, run: Run) -> Iterator[str]:
    if solution.fit.is_per_batch:
        yield "a and b differ from batch to batch, as they do where returns are normalised"
    if candidate := solution.candidate:
        heads = [source.head for source in candidate.sources]
        names = ["the same network" if head.is_same_network(each) else "another network" for each in heads]
        yield "value(next) " + candidate.description.format(*names)
        if head in targets.changed and heads[0] in targets.checksums and heads[0] not in targets.changed:
            yield "the network that gives value(next) never changed in this run"
    if run.actions_outside_their_box:
        yield f"{run.actions_outside_their_box / run.actions_in_a_box:.1%} of the actions lay outside their Box"
