"""On trainers that know their own truth, the report says nothing false. `nox -s sweep` draws a thousand more."""

from collections import Counter
from functools import cache

import pytest
from generated.options import AXES, Options, covering
from generated.truth import falsehoods, report_on

# Draws in which a rare chance would make a report false.
RARE = [
    # A window runs on into an episode that terminates at once.
    "n-step, huber, scaled down, none, dueling, float32, next-step, none, logging, reset-obs-as-next, 696082",
    # Beside huge rewards, one final observation has the value of the next first one.
    "n-step, clipped, scaled up, observations, by forward, float32, single, none, evaluation, none, 10022",
    "n-step, square, scaled up, observations, by forward, float32, same-step, none, nothing, statistics-order, 246387",
    # Beside huge rewards, all final observations have the same value.
    "monte carlo, square, scaled up, none, shared trunk, float32, next-step, none, nothing, wrong-mask, 540295",
    # Both twins carry a gradient into the target.
    "soft, weighted, constant, none, separate, float32, next-step, none, evaluation, target-not-detached, 98595",
    # All rewards but one are clipped.
    "td, clipped, clipped, none, shared trunk, float32, single, none, evaluation, same-seed, 338656",
    # One normalised target equals the env's reward.
    "n-step, weighted, scaled up, running, dueling, float32, next-step, none, nothing, none, 99875",
    # Every return is 0.
    "monte carlo, weighted, sparse, none, separate, float32, single, sine, nothing, same-seed, 980635",
    # Nearly every row of a batch is linked to its target.
    "soft, clipped, constant, none, separate, float32, single, none, evaluation, target-not-detached, 855846",
    # In half precision, a few small values drown in the rounding.
    "monte carlo, weighted, constant, observations, shared trunk, bfloat16, same-step, none, evaluation, none, 908611",
    # In half precision, two observations have the very same value.
    "twin, huber, scaled down, observations, by forward, bfloat16, single, none, evaluation, none, 904016",
    # Beside huge rewards, a window shows the discount's last digit.
    "n-step, weighted, scaled up, observations, dueling, float32, next-step, none, evaluation, wrong-mask, 307000",
    # A few rows of a shuffled minibatch follow rows of the rollout, in no order.
    "td, weighted, scaled down, running, by forward, bfloat16, single, none, logging, same-seed, 511030",
    # In half precision, a rare reward is rounded alike each time.
    "td, square, sparse, observations, separate, bfloat16, single, none, logging, probs-as-logits, 296283",
    # A window runs on to an observation that cannot be traced.
    "n-step, square, dense, observations, separate, float32, next-step, none, evaluation, wrong-mask, 779883",
]
SAMPLE = covering(seed=0)
cached_report = cache(report_on)


def is_found(options):
    return options.mistake in {finding.rule for finding in cached_report(options).findings}


@pytest.mark.parametrize("options", [*SAMPLE, *map(Options.parse, RARE)], ids=str)
def test_nothing_in_the_report_is_false(options):
    assert list(falsehoods(options, cached_report(options))) == [], cached_report(options)


def test_skipping_everything_would_not_pass():
    planted = [options for options in SAMPLE if options.mistake != "none"]
    found = Counter(options.mistake for options in planted if is_found(options))
    assert set(found) == set(AXES["mistake"]) - {"none"}
    assert found.total() > 0.85 * len(planted)


@pytest.mark.parametrize("target", AXES["target"])
def test_each_target_is_read_and_its_mistakes_at_endings_are_found(target):
    report = cached_report(Options(target))
    assert [equation.discount for equation in report.equations] == [0.9], report
    mistakes = ["reset-obs-as-next", "time-limit-as-terminal", "wrong-mask"]
    assert set(mistakes) <= set(report.applied), report
    assert [mistake for mistake in mistakes if not is_found(Options(target, mistake=mistake))] == []


def test_a_critic_is_read_whose_input_joins_a_normalised_observation_and_an_action():
    joined = Options("twin", scaling="observations", network="by forward")
    assert [equation.discount for equation in cached_report(joined).equations] == [0.9]
    assert is_found(joined._replace(mistake="target-not-detached"))


def test_a_false_report_is_noticed():
    report = cached_report(Options("gae", mistake="time-limit-as-terminal"))
    noticed = " ".join(falsehoods(Options("monte carlo", mistake="broadcast", seed=1), report))
    for text in ("false time-limit", "broadcast ran and missed", "discount 0.9", "target = ", "after truncated"):
        assert text in noticed
