"""Putting what was found about a critic into words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .._events import CriticRead
from .._fits import CUT, Form, Position, count
from .._report import Equation
from .regression import shortest
from .solving import LOG_PROB, TARGET, VALUE, Solution
from .targets import Targets

_FORMS = {
    Form.REWARD: "the {reward} alone",
    Form.RESCALED_REWARD: "the rescaled {reward} alone",
    Form.CONSTANT: "a constant",
    Form.BOOTSTRAPS: "bootstraps from the final observation",
    Form.FIRST_OBS: "bootstraps from the next episode's first observation",
    Form.RUNS_ON: "runs on into the next episode",
    Form.UNCLEAR: "too close to tell",
    Form.UNSEEN: "could not be checked",
    Form.OTHER: "something else",
}
# For the weights that differ from batch to batch.
_LETTERS = {"reward_weight": "a", "offset": "b", "value_weight": "c", "target_weight": "d", "log_prob_weight": "e"}


def equation_of(critic: CriticRead, rows: int, solution: Solution | None, targets: Targets) -> Equation:
    endings = [critic.forms[position].all for position in (Position.TERMINATED, Position.TRUNCATED)]
    if solution is None:
        terminated, truncated = (_sentence(forms, 1) if count(forms, *CUT) else None for forms in endings)
        return Equation(*critic.site, rows, after_terminated=terminated, after_truncated=truncated)
    fit = solution.fit
    equation = Equation(
        *critic.site,
        rows,
        _formula(solution),
        after_terminated=_sentence(endings[0], fit.n_steps),
        after_truncated=_sentence(endings[1], fit.n_steps),
        notes=(*_notes_on_weights(solution), *_notes_on_networks(critic, solution, targets), *_notes_on_run(targets)),
        n_steps=fit.n_steps,
        holds_for=(solution.agreeing, solution.checked),
    )
    if fit.is_rescaled or fit.varying.keys() - {"log_prob_weight"} or _lacks_the_power(solution):
        return equation
    margins = np.nanmedian(solution.margins, 0).tolist()
    of_one_step = shortest(fit.bootstrap_weight, margins[VALUE] + margins[TARGET])
    discount = of_one_step if fit.n_steps == 1 else solution.terms.discount
    equation = replace(equation, discount=discount)
    if fit.target_weight and discount:
        equation = replace(equation, gae_lambda=shortest(fit.target_weight / discount, 2 * margins[TARGET]))
    if fit.log_prob_weight and not fit.varying:
        weight = shortest(-fit.log_prob_weight / fit.value_weight, 2 * margins[LOG_PROB])
        equation = replace(equation, entropy_weight=weight)
    return equation


def _lacks_the_power(solution: Solution) -> bool:
    """Tell whether an n-step target discounts its value as if that lay one step on."""
    discount, fit = solution.terms.discount, solution.fit
    return abs(fit.value_weight - discount) < abs(fit.value_weight - discount**fit.n_steps)


def _formula(solution: Solution) -> str:
    fit = solution.fit
    later = "next" if fit.n_steps == 1 else f"{fit.n_steps} steps on"
    reward = "reward(previous)" if fit.uses_previous_reward else "reward"
    if fit.n_steps > 1:
        reward = f"sum({solution.terms.discount:.4g}^k * reward(k) for k < {fit.n_steps})"
    names = (reward, "", f"value({later})", "target(next)", f"log_prob({later})")
    terms = []
    for (field, letter), name in zip(_LETTERS.items(), names, strict=True):
        weight = letter if field in fit.varying else f"{getattr(fit, field):.4g}"
        if weight != "0":
            terms.append(name if name and weight == "1" else f"{weight} * {name}" if name else weight)
    return "target = " + " + ".join(terms or ["0"]).replace("+ -", "- ")


def _sentence(forms: Counter[Form], n_steps: int) -> str:
    """Account for every row: "the reward alone (1 of 34 rows); something else (33)"."""
    total = forms.total()
    parts: list[str] = []
    for form, steps in forms.most_common():
        share = f"{steps:,} row{'s' * (steps != 1)}" if steps == total else f"{steps:,} of {total:,} rows"
        text = _FORMS[form].format(reward="reward" if n_steps == 1 else "rewards")
        parts.append(f"{text} ({steps:,})" if parts else f"{text} ({share})")
    return "; ".join(parts) or "no such row was read"


def _notes_on_weights(solution: Solution) -> Iterator[str]:
    fit = solution.fit
    if fit.varying:
        ranges = (f"{_LETTERS[name]} from {low:.4g} to {high:.4g}" for name, (low, high) in fit.varying.items())
        yield "the weights differ from batch to batch: " + ", ".join(ranges)
    if "log_prob_weight" in fit.varying and "value_weight" not in fit.varying:
        high, low = (-each / fit.value_weight for each in fit.varying["log_prob_weight"])
        yield f"the entropy's weight lies between {low:.4g} and {high:.4g}"
    if _lacks_the_power(solution):
        yield f"the value is discounted once, although it lies {fit.n_steps} steps on"
    if not solution.terms.rewards[solution.table.at(Position.ORDINARY)].any():
        yield "every reward in those rows was 0, so they do not show its weight"


def _notes_on_networks(critic: CriticRead, solution: Solution, targets: Targets) -> Iterator[str]:
    if not (candidate := solution.terms.candidate):
        return
    is_own = [critic.head.is_same_network(source.head) for source in candidate.sources]
    names = ["the same network" if each else "another network" for each in is_own]
    value = "value(next)" if solution.fit.n_steps == 1 else "the value"
    yield f"{value} {candidate.description.format(*names)}"
    still = targets.stillness.get(candidate.sources[0])
    is_learning = any(each.has_changed for source, each in targets.stillness.items() if source.head is critic.head)
    if still and is_learning and not still.has_changed and still.last > still.first:
        yield f"that network did not change in the {still.last - still.first:,} updates that were seen"


def _notes_on_run(targets: Targets) -> Iterator[str]:
    outside, total = targets.run.actions_outside_their_box, targets.run.actions_in_a_box
    if outside:
        yield f"{outside / total:.1%} of the {total:,} actions lay outside their Box"
