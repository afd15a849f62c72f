import copy
import functools
import math
import pickle
from fractions import Fraction

import numpy as np
import pytest
import yaml
from hypothesis import given, strategies as st

from rl_typing import as_schedule


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (3e-4, 3e-4),
        ("3e-4", 3e-4),
        (" 3E-4 ", 3e-4),
        (1, 1.0),
        (-0.5, -0.5),
        (np.float32(0.5), 0.5),
        (np.longdouble(0.5), 0.5),
        (np.int8(2), 2.0),
        (np.array(0.5), 0.5),
        (Fraction(1, 4), 0.25),
        ([[0, 0.5]], 0.5),
        (lambda timestep: np.float32(timestep / 20), 0.5),
    ],
)
def test_every_form_gives_a_built_in_float(value, expected):
    result = as_schedule(value)(10)
    assert result == expected
    assert type(result) is float


@pytest.mark.parametrize(
    "pairs",
    [
        [[0, 3e-4], [1_000_000, 1e-5]],
        ((0, 3e-4), (1e6, 1e-5)),
        yaml.safe_load("[[0, 3e-4], [1e6, 1e-5]]"),
        yaml.safe_load("[[0, 3e-4], [1.0e6, 1.0e-5]]"),
        [["0", "0.0003"], [" 1_000_000 ", "1E-5"]],
        np.array([[0, 3e-4], [1e6, 1e-5]]),
        [np.array([0, 3e-4]), (np.int32(10**6), np.float64(1e-5))],
    ],
)
def test_pairs_are_interpolated_and_the_last_value_is_held(pairs):
    values = [as_schedule(pairs)(timestep) for timestep in (0, np.int64(500_000), 1e6, 10**400)]
    assert values == [3e-4, pytest.approx(1.55e-4), 1e-5, 1e-5]
    assert {type(value) for value in values} == {float}


def test_a_repeated_timestep_is_a_step_change():
    schedule = as_schedule([[0, 1.0], [10, 1.0], [10, 0.1]])
    assert [schedule(timestep) for timestep in (9, 10, 11)] == [1.0, 0.1, 0.1]


@given(st.dictionaries(st.integers(1, 10**9), st.floats(-1, 1), max_size=20), st.integers(0, 10**9))
def test_agrees_with_numpys_interpolation(points, timestep):
    pairs = [(0, 0.5), *sorted(points.items())]
    assert as_schedule(pairs)(timestep) == pytest.approx(np.interp(timestep, *zip(*pairs, strict=True)))


def test_a_lookup_is_logarithmic_in_the_number_of_pairs():
    class Counting(int):
        comparisons = 0

        def __lt__(self, other):
            Counting.comparisons += 1
            return int(self) < other

    schedule = as_schedule([(timestep, timestep) for timestep in range(2**14)])
    assert schedule.at(Counting(12_345)) == 12_345
    assert 0 < Counting.comparisons <= 15


@pytest.mark.parametrize(
    "pairs", [[[3e-4, 0], [1e-4, 1000]], [[1, 0], [0, 1000]], [[0, 0], [1e-3, 100], [0, 1000]], [["3e-4", 0]]]
)
def test_swapped_pairs_are_called_swapped(pairs):
    with pytest.raises(ValueError, match="the pairs look swapped"):
        as_schedule(pairs)


@pytest.mark.parametrize(
    ("value", "error", "message"),
    [
        ([[0, 1.0], [20, 0.5], [10, 0.1]], ValueError, r"entry 2, \[10, 0.1\], is out of order.* 20$"),
        ([[0, 1.0], [-5, 0.5]], ValueError, r"entry 1, \[-5, 0.5\], is out of order"),
        ([[5, 1.0], [10, 0.1]], ValueError, r"entry 0, \[5, 1.0\], must be at timestep 0, since it is the first$"),
        ([[5, 0], [10, 0]], ValueError, "since it is the first$"),
        ([[0, 1.0], [0.5, 0.1]], ValueError, r"entry 1, \[0.5, 0.1\], .* not a whole number"),
        ([[0, 1.0, 2.0]], ValueError, r"entry 0, \[0, 1.0, 2.0\]: .* length is 3"),
        (np.zeros((2, 3)), ValueError, "entry 0.* length is 3"),
        ([0, 0.1], TypeError, "entry 0, 0: it is not a .* pair"),
        (["01"], TypeError, "entry 0, '01': it is not a .* pair"),
        ([[0, 1.0], [10, math.nan]], ValueError, r"entry 1, \[10, nan\]: its value must be finite"),
        ([[0, 1.0], ["inf", 0.1]], ValueError, "entry 1.* its timestep must be finite"),
        ([[0, True]], TypeError, "entry 0.* its value must be a number, not True"),
        ([[False, 1.0]], TypeError, "its timestep must be a number, not False"),
        ([[0, None]], TypeError, "its value must be a number, not None"),
        ([[0, "fast"]], ValueError, "its value must be a number such as 3e-4, not 'fast'"),
        ([], ValueError, r"schedule \[\] is empty"),
        (math.nan, ValueError, "must be finite, not nan"),
        ("lin_3e-4", ValueError, "not 'lin_3e-4'"),
        (True, TypeError, "not True"),
        (np.True_, TypeError, "True"),
        (None, TypeError, "not None"),
        (1j, TypeError, "not 1j"),
        (b"1", TypeError, "not b'1'"),
        ({0: 1.0}, TypeError, r"not \{0: 1.0\}"),
        (lambda: 1.0, TypeError, "must take the timestep alone"),
    ],
)
def test_a_bad_schedule_is_refused_at_once(value, error, message):
    with pytest.raises(error, match=message):
        as_schedule(value)


@pytest.mark.parametrize("schedule", [1.0, [[0, 1.0], [10, 0.0]], float])
@pytest.mark.parametrize(
    ("timestep", "error", "message"),
    [
        (-1, ValueError, "must not be negative, but is -1"),
        (0.75, ValueError, "not 0.75.*Stable-Baselines3"),
        (math.nan, ValueError, "not nan"),
        ("5", TypeError, "not '5'"),
        (True, TypeError, "not True"),
    ],
)
def test_a_bad_timestep_is_refused(schedule, timestep, error, message):
    with pytest.raises(error, match=message):
        as_schedule(schedule)(timestep)


def test_a_function_is_not_called_early_and_its_values_are_checked():
    values = iter([1.0, math.nan])
    schedule = as_schedule(lambda timestep: next(values))
    assert schedule(0) == 1.0
    with pytest.raises(ValueError, match="value at timestep 7 must be finite"):
        schedule(7)


def test_later_changes_to_the_input_do_not_reach_the_schedule():
    pairs = [[0, 1.0], [10, 0.0]]
    schedule = as_schedule(pairs)
    pairs[1][1] = 5.0
    assert schedule(10) == pickle.loads(pickle.dumps(schedule))(10) == 0.0
    assert as_schedule(schedule) is schedule


@pytest.mark.parametrize("value", [0.5, [[0, 1.0], [4, 0.0]], functools.partial(pow, 0.9)])
def test_can_be_pickled_and_copied(value):
    schedule = as_schedule(value)
    for twin in (pickle.loads(pickle.dumps(schedule)), copy.deepcopy(schedule)):
        assert [twin(timestep) for timestep in range(6)] == [schedule(timestep) for timestep in range(6)]


@pytest.mark.parametrize("noisy", [0.1 * 3 * 1e6, 0.7 * 3e6 / 7, "300000.00000000006"])
def test_rounding_noise_in_a_timestep_is_accepted(noisy):
    schedule = as_schedule([[0, 1], [noisy, 0]])
    assert repr(schedule) == "as_schedule([(0, 1.0), (300000, 0.0)])"
    assert schedule(float(noisy) / 2) == 0.5


@pytest.mark.parametrize("timestep", [10.5, 300000.001, 1e14 + 0.5, 1e-20])
def test_a_real_fraction_is_not_noise(timestep):
    with pytest.raises(ValueError, match="whole number"):
        as_schedule([[0, 1], [timestep, 0]])


@pytest.mark.parametrize(
    "pairs", [[[0.0, 1.0], [1.0, 0.0]], [(0, 1.0), (0.5, 0.5), (1.0, 0.0)], [["0", "1"], ["1.0", "0"]]]
)
def test_fractions_of_the_run_are_refused_with_how_to_write_them(pairs):
    with pytest.raises(ValueError, match=r"fractions of the run.*total_steps"):
        as_schedule(pairs)
    assert as_schedule([[0, 1.0], [1, 0.0]])(1) == 0
