from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from rl_typing import Step, as_step

OBS, INFO = np.zeros(2), {"lives": 3}


@pytest.mark.parametrize("reward", [1.0, 1, True, np.float32(1), np.float64(1), np.int8(1), np.True_, np.array(1.0)])
@pytest.mark.parametrize("flag", [True, np.True_, np.array(True)])
def test_scalars_become_built_in(reward, flag):
    step = as_step((OBS, reward, flag, ~np.bool_(flag), INFO))
    assert type(step) is Step
    assert (step.reward, type(step.reward)) == (1.0, float)
    assert step.terminated is True
    assert step.truncated is False
    assert step.obs is OBS
    assert step.info is INFO


def test_any_reward_that_supports_float_is_converted():
    class Score:
        def __float__(self):
            return 1.5

    for reward in (Score(), Decimal("1.5"), Fraction(3, 2)):
        converted = as_step((OBS, reward, False, False, {})).reward
        assert (converted, type(converted)) == (1.5, float)


def test_a_step_or_a_list_is_taken_too():
    step = as_step(["obs", 1.0, False, True, {}])
    assert as_step(step) == step == ("obs", 1.0, False, True, {})


@pytest.mark.parametrize(
    ("result", "error", "message"),
    [
        ((OBS, 1.0, False, {}), ValueError, "old Gym API and Stable-Baselines3's VecEnv"),
        ((OBS, {}), ValueError, "that reset returns"),
        ((OBS, 1.0, False, False, {}, 0), ValueError, "length 6"),
        (None, TypeError, "not None"),
        (np.zeros(5), TypeError, "ndarray"),
        ((OBS, "2", False, False, {}), TypeError, r"reward must be a number, not '2' \(str\)$"),
        ((OBS, np.str_("2"), False, False, {}), TypeError, "reward must be a number"),
        ((OBS, None, False, False, {}), TypeError, "reward must be a number, not None"),
        ((OBS, np.complex64(1), False, False, {}), TypeError, "reward must be a number"),
        ((OBS, np.ones(1), False, False, {}), TypeError, "reward .* one env left an axis .* vector env of one"),
        (
            (OBS, np.ones(2), False, False, {}),
            TypeError,
            "reward .* an array comes from a vector env.* several objectives",
        ),
        ((OBS, b"2", False, False, {}), TypeError, "reward must be a number"),
        ((OBS, [1.0, 2.0], False, False, {}), TypeError, "reward .* vector env"),
        ((OBS, {"red": 1.0}, False, False, {}), TypeError, "reward .* multi-agent"),
        ((OBS, 1.0, np.array([False]), False, {}), TypeError, "terminated .* vector env"),
        ((OBS, 1.0, False, {"red": False}, {}), TypeError, "truncated .* multi-agent"),
        ((OBS, 1.0, "False", False, {}), TypeError, "terminated must be a bool, not 'False'"),
        ((OBS, False, 1.0, False, {}), TypeError, "terminated must be a bool, not 1.0"),
        ((OBS, 1.0, False, None, {}), TypeError, "truncated must be a bool, not None"),
        ((OBS, 1.0, False, False, None), TypeError, "info must be a dict, not None"),
    ],
)
def test_other_results_are_refused_with_the_cause(result, error, message):
    with pytest.raises(error, match=message):
        as_step(result)
