"""Holding the audit's report on a generated trainer against what that trainer really does."""

import re
import warnings
from contextlib import suppress

from rl_typing.audit import audited

from .off_policy import ENTROPY_WEIGHT, N_STEPS, OffPolicy
from .on_policy import LAMBDA, OnPolicy

# What else a planted mistake makes true. A swap moves the actions too, for example.
ALSO = {"overwritten-obs": {"reset-obs-as-next"}, "shared-env": {"same-seed"}, "swapped-obs": {"step-misaligned"}}
# With these, the critic's rows are not the env's transitions, so no truth is at hand for the endings.
SCRAMBLING = ("overwritten-obs", "shared-env", "stale-obs", "step-after-end", "step-misaligned", "swapped-obs")
CLAIMS_NOTHING = {"too close to tell", "could not be checked", "no such row was read"}
BOOTSTRAPS = "bootstraps from the final observation"
NEXT_EPISODE = {"bootstraps from the next episode's first observation", "runs on into the next episode"}


def report_on(options):
    with suppress(AssertionError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with audited() as report:
            (OnPolicy if options.is_on_policy else OffPolicy)(options).run()
    assert report.updates
    return report


def falsehoods(options, report):
    """Yield each thing in a report that is not so."""
    found = {finding.rule for finding in report.findings}
    yield from (f"false {rule}" for rule in found - {options.mistake, *ALSO.get(options.mistake, ())})
    if options.mistake in report.applied and options.mistake not in found:
        yield f"{options.mistake} ran and missed"
    for equation in report.equations:
        if equation.formula:
            yield from wrong_numbers(options, equation)
        if options.mistake not in SCRAMBLING:
            yield from wrong_sentences(options, equation)
        if any("did not change" in note for note in equation.notes) and options.mistake != "not-learning":
            yield "the target network changes"


def true_weights(options):
    """Return the weight of each term, where the targets are not normalised."""
    gamma, lam = options.discount, {"monte carlo": 1, "gae": LAMBDA}.get(options.target, 0)
    weights = {
        "reward": {"scaled up": 1e3, "scaled down": 1e-3}.get(options.rewards, 1),
        "value": gamma**N_STEPS if options.target == "n-step" else gamma * (1 - lam),
        "target": gamma * lam,
        "log_prob": -gamma * ENTROPY_WEIGHT * (options.target == "soft"),
    }
    return {name: weight for name, weight in weights.items() if weight}


def printed_weights(formula):
    """Return each term's weight, or `None` where it is a letter."""
    weights = {}
    for term in re.sub(r"sum\(.*?< \d+\)", "reward", formula[len("target = ") :]).replace(" - ", " + -").split(" + "):
        weight, _, name = term.rpartition(" * ")
        if not name.startswith(("reward", "value", "target", "log_prob")):
            weight, name = name, "offset"
        weights[name.partition("(")[0]] = None if weight.isalpha() else float(weight or 1)
    return weights


def wrong_numbers(options, equation):
    named = {
        "discount": options.discount,
        "gae_lambda": {"monte carlo": 1, "gae": LAMBDA}.get(options.target),
        "n_steps": N_STEPS if options.target == "n-step" else 1,
        "entropy_weight": ENTROPY_WEIGHT if options.target == "soft" else None,
    }
    yield from (
        f"{name} {getattr(equation, name)}" for name in named if getattr(equation, name) not in (None, named[name])
    )
    true, printed = true_weights(options), printed_weights(equation.formula)
    is_normalised = options.scaling in ("each batch", "running")
    # Of a normalised target's weights, only that of the next target is known.
    known = {name: weight for name, weight in true.items() if name == "target" or not is_normalised}
    has_right_terms = printed.keys() - {"offset"} == true.keys() and (is_normalised or "offset" not in printed)
    has_right_weights = all(abs((printed.get(name) or 0) / weight - 1) < 0.01 for name, weight in known.items())
    is_late = "reward(previous)" in equation.formula
    is_misaligned = options.mistake == "step-misaligned" and not any("was 0" in note for note in equation.notes)
    if not (has_right_terms and has_right_weights) or is_late != is_misaligned:
        yield equation.formula
    if options.rewards in ("clipped", "shaped") or options.mistake == "broadcast":
        yield f"no equation holds, but it says {equation.formula}"


def wrong_sentences(options, equation):
    is_normalised = options.scaling in ("each batch", "running")
    # Clipping and shaping leave some rewards as they are, and 0 is the same at any scale.
    cut = {"the rescaled reward alone", "a constant"} if is_normalised else {"the reward alone"}
    cut |= {"the rescaled reward alone"} if options.rewards.startswith("scaled") else set()
    cut |= {"a constant"} if options.rewards in ("constant", "sparse", "clipped", "penalty") else set()
    goes_on = {BOOTSTRAPS, *NEXT_EPISODE}
    true = {
        "terminated": goes_on if options.mistake == "wrong-mask" else cut,
        "truncated": cut if options.clock != "none" or options.mistake == "time-limit-as-terminal" else {BOOTSTRAPS},
    }
    if options.mistake == "reset-obs-as-next":
        # A rollout's last row, and a window that ends with its episode, may still bootstrap rightly.
        true["truncated"] = goes_on
    has_known_forms = equation.formula and not is_normalised and options.rewards != "penalty"
    for flag, allowed in true.items():
        allowed = allowed | CLAIMS_NOTHING | (set() if has_known_forms else {"something else"})
        for part in filter(None, (getattr(equation, f"after_{flag}") or "").split("; ")):
            if part.partition(" (")[0].replace("rewards", "reward") not in allowed:
                yield f"after {flag}: {part}"
