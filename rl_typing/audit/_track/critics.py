"""From each critic's rows to an event for the rules, and an equation for the report."""

from collections.abc import Callable, Iterator

import numpy as np

from .._events import CriticRead, Event
from .._fits import Position
from .._networks import Head
from .._report import Equation
from .endings import forms_by_position, only_terminated_rows_bootstrap
from .fitting import best_solution, nearly_rises_with_reward, rewards_vary
from .solving import Solution
from .table import Table
from .targets import Critic, Targets
from .wording import equation_of

# With fewer rows, that nothing fits is no news.
_LEAST_ROWS_WITHOUT_FIT = 32


def read_critics(targets: Targets, send: Callable[[Event], None]) -> Iterator[Equation]:
    """Tell the rules about each critic, and yield its equation. Twin critics on one line have one."""
    shown: set[object] = set()
    for head, critic in targets.critics.items():
        with np.errstate(all="ignore"):
            table = Table(critic.batches)
            solution = best_solution(table)
            event = _event(head, critic, solution.table if solution else table, solution)
        send(event)
        equation = equation_of(event, critic.rows, solution, targets)
        content = critic.site, equation.formula
        if (solution or critic.rows >= _LEAST_ROWS_WITHOUT_FIT) and content not in shown:
            shown.add(content)
            yield equation


def _event(head: Head, critic: Critic, table: Table, solution: Solution | None) -> CriticRead:
    rewards = np.unique(table.rewards[~table.at(Position.ONLY_RESETS)])
    if solution:
        # With one constant reward, its weight in a normalised return takes in the shift, and may have any sign.
        has_sign = "reward_weight" not in solution.fit.varying or len(rewards) > 1
        holds, rises = solution.fit.reward_weight != 0, has_sign and solution.fit.reward_weight > 0
    else:
        holds = rises = nearly_rises_with_reward(table)
    return CriticRead(
        site=critic.site,
        head=head,
        fit=solution.fit if solution else None,
        holds_reward=holds,
        rises_with_reward=bool(rises),
        has_one_reward=len(rewards) == 1 and bool(rewards[0]),
        rewards_vary=rewards_vary(table),
        forms=forms_by_position(table, solution),
        mask_is_inverted=only_terminated_rows_bootstrap(table, solution),
        env_tells_time=any(env.tells_time() for env in critic.envs),
        has_fixed_horizon=len(critic.terminated_lengths) == 1,
    )
