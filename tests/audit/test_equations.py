"""The equation that the report shows is the one that the script was written with."""

import pytest
from trainers import edited, report_of, rules_of

DOUBLE = r"target\(later\).max\(1\).values", "chosen(target(later), online(later).argmax(1))"
NORMALISED = "    errors =", r"    returns = (returns - returns.mean()) / returns.std()\n\g<0>"
NOISY = r"actor\(later\)", "actor(later) + torch.randn(400, 1)"
TD = "target = reward + {} * value(next)"
GAE = "target = reward + {} * value(next) + {} * target(next)"
SOFT = TD.format(0.99) + " - 0.198 * log_prob(next)"
N_STEP = "target = sum(0.9^k * reward(k) for k < 3) + {} * value(3 steps on)"
EQUATIONS = [
    (edited("online_actor_critic"), TD.format(0.95), 0.95, None, "comes from the same network"),
    (edited("vector_dqn"), TD.format(0.99), 0.99, None, "is the largest output of another network"),
    (edited("episodic_dqn"), TD.format(0.9), 0.9, None, "is the largest output of another network"),
    (edited("vector_dqn", *DOUBLE), TD.format(0.99), 0.99, None, "for the action that the same network prefers"),
    (edited("twin_ddpg"), TD.format(0.97), 0.97, None, "the smaller of two"),
    # Most steps are drawn several times, each with its own noise.
    (edited("twin_ddpg", *NOISY, "memory, 48", "memory, 400"), TD.format(0.97), 0.97, None, "the smaller of two"),
    (edited("twin_ddpg"), TD.format(0.97), 0.97, None, "did not change in the 29 updates that were seen"),
    (edited("twin_ddpg", "= earned", "= 0.1 * earned"), "target = 0.1 * reward + 0.97 * value(next)", None, None, ""),
    (edited("monte_carlo"), "target = reward + 0.9 * target(next)", 0.9, 1, ""),
    (edited("monte_carlo", r"0\.5\)", "5.0)"), "target = reward + 0.9 * target(next)", 0.9, 1, "outside their Box"),
    (
        edited("monte_carlo", *NORMALISED),
        "target = a * reward + b + 0.9 * target(next)",
        None,
        None,
        "differ from batch to batch",
    ),
    (edited("gae_ppo"), GAE.format(0.098, 0.882), 0.98, 0.9, "comes from the same network"),
    (edited("ppo"), GAE.format(0.0495, 0.9405), 0.99, 0.95, ""),
    (edited("frozen_sac"), SOFT, 0.99, None, "entropy weight 0.2)"),
    (edited("sac"), TD.format(0.99) + " - 0.099 * log_prob(next)", 0.99, None, "entropy weight 0.1)"),
    (edited("n_step"), N_STEP.format(0.729), 0.9, None, ", n 3)"),
    (edited("n_step", r"0\.9\*\*3", "0.9"), N_STEP.format(0.9), None, None, "the value is discounted once"),
    # The log-probability holds the scale of the actions.
    (edited("frozen_sac", r"\(1 - draw", "(2 - 2 * draw"), SOFT, 0.99, None, "entropy weight 0.2)"),
    (edited("vector_dqn", "0.99", "(0.9 if step < 150 else 0.99)"), TD.format("c"), None, None, "c from 0.9 to 0.99"),
    (edited("dqn"), TD.format(0.99), 0.99, None, ""),
]


@pytest.mark.parametrize(("script", "formula", "discount", "gae_lambda", "note"), EQUATIONS, ids=str)
def test_the_equation(script, formula, discount, gae_lambda, note):
    (equation,) = report_of(script).equations
    assert (equation.formula, equation.discount, equation.gae_lambda) == (formula, discount, gae_lambda)
    assert note in str(equation)


def test_the_endings_are_shown():
    (equation,) = report_of(edited("gae_ppo")).equations
    assert equation.after_terminated.startswith("the reward alone (")
    assert equation.after_truncated.startswith("bootstraps from the final observation (")


def test_where_nothing_fits_one_line_says_so():
    report = report_of(edited("frozen_sac", "1e-6", "0.01"))
    (equation,) = report.equations
    assert (rules_of(report), equation.formula, str(equation).count("\n")) == ([], None, 0)
    assert str(equation).endswith("no equation that the audit knows fits its targets")


def test_a_policy_that_clones_actions_is_not_shown_as_a_critic():
    cloning = r"-critics\[0\].*mean\(\)", r"\g<0> + (actor(seen) - taken).square().mean()"
    assert [equation.discount for equation in report_of(edited("twin_ddpg", *cloning)).equations] == [0.97]


@pytest.mark.parametrize(("scale", "words"), [(1, "the reward alone"), (0.1, "the rescaled reward alone")])
def test_a_constant_in_the_log_probability_is_masked_with_it(scale, words):
    ends = r"return obs, total, terminated", "return obs, total, bool(abs(obs[2]) > 5)"
    changes = *ends, "- 0.2 \\* log_prob", "- 0.2 * (log_prob + 1)", "= earned", f"= {scale} * earned"
    (equation,) = report_of(edited("frozen_sac", *changes)).equations
    assert equation.after_terminated.startswith(words)
