"""The fitting and the search for a clock, on plain arrays."""

from collections import Counter

import numpy as np
import pytest

from rl_typing.audit._fits import Form, Position
from rl_typing.audit._networks import Head
from rl_typing.audit._track.arrays import FLOAT32_ROUNDING, rounding_of
from rl_typing.audit._track.batches import Batch, Read
from rl_typing.audit._track.clock import _holds_clock
from rl_typing.audit._track.endings import forms_by_position
from rl_typing.audit._track.fitting import best_solution
from rl_typing.audit._track.regression import shortest
from rl_typing.audit._track.table import Table
from rl_typing.audit._track.values import Choice, Source
from rl_typing.audit.rules._critics import is_unexplained, nearly_all

ROWS, TRUNCATED = 64, [10, 30, 50]
NETWORK = Choice(Source(Head((), (), ()), False, 1))


def table_of(target, batches=6, value_size=1.0):
    """Return batches of steps whose target is `target(rewards, next values, the batch's number)`."""
    rng, made = np.random.default_rng(0), []
    for number in range(batches):
        rewards, values = rng.normal(size=ROWS), (value_size * rng.normal(size=(ROWS, 2))).astype(np.float32)
        targets = np.float32(target(rewards, values[:, 0], number)).astype(float)
        positions, nowhere = np.full(ROWS, Position.ORDINARY.value), np.full((ROWS, 2), -1)
        positions[TRUNCATED] = Position.TRUNCATED.value
        read, serials = Read(targets, 0 * targets, FLOAT32_ROUNDING), np.arange(ROWS) + number * ROWS
        window = rewards[:, None], np.ones(ROWS, int), positions, nowhere, {NETWORK: values}, None
        made.append(Batch(number, read, serials, positions, rng.normal(size=ROWS), np.zeros(ROWS, bool), *window))
    return Table(made)


def weights_of(table):
    fit = best_solution(table).fit
    return fit.reward_weight, fit.offset, fit.value_weight


@pytest.mark.parametrize("weights", [(1, 0, 0.99), (1e-3, 0, 0.9), (250, -3, 0.9995), (1, 0, 0.002), (0.5, 0, 0)])
def test_each_weight_is_found_with_the_digits_that_it_has(weights):
    assert (
        weights_of(table_of(lambda rewards, values, _: weights[0] * rewards + weights[1] + weights[2] * values))
        == weights
    )


@pytest.mark.parametrize(("every", "fits"), [(16, True), (5, False)])
def test_an_equation_must_hold_for_nearly_every_row(every, fits):
    solution = best_solution(
        table_of(lambda rewards, values, _: rewards + 0.9 * values + (np.arange(ROWS) % every == 1))
    )
    assert (solution and (solution.agreeing, solution.checked)) == ((342, 366) if fits else None)


def test_a_change_in_the_last_batch_of_many_is_not_hidden():
    table = table_of(lambda rewards, values, number: rewards + (0.9 if number < 19 else 0.99) * values, batches=20)
    assert best_solution(table).fit.varying["value_weight"] == pytest.approx((0.9, 0.99))


def test_values_that_are_too_small_to_show_give_no_equation():
    assert best_solution(table_of(lambda rewards, values, _: rewards + 0.9 * values, value_size=1e-9)) is None


def test_targets_that_all_equal_their_rewards_say_nothing_of_the_endings():
    table = table_of(lambda rewards, values, _: rewards, value_size=0)
    assert forms_by_position(table, best_solution(table))[Position.TRUNCATED].all == {Form.UNCLEAR: 18}


def test_every_ending_is_accounted_for():
    def target(rewards, values, number):
        later = 0.9 * values
        later[TRUNCATED] = 0, later[TRUNCATED[1]], number + 7
        return rewards + later

    forms = forms_by_position(table := table_of(target), best_solution(table))[Position.TRUNCATED].all
    assert forms == {Form.REWARD: 6, Form.BOOTSTRAPS: 6, Form.OTHER: 6}


def test_numbers_keep_the_digits_that_their_margin_supports():
    assert [shortest(0.94051, margin) for margin in (1e-6, 1e-4, 1e-3, 1)] == [0.94051, 0.9405, 0.94, 0]


def test_the_precision_of_a_network_shows_in_its_numbers():
    numbers = np.random.default_rng(0).normal(size=9).astype(np.float32)
    as_bfloat16 = (numbers.view(np.uint32) >> 16 << 16).view(np.float32)
    found = [rounding_of(each) for each in (numbers, 0 * numbers, numbers.astype(np.float16), as_bfloat16)]
    assert found == [2**-24, 2**-24, 2**-11, 2**-8]


@pytest.mark.parametrize(
    ("encoded", "episodes", "is_clock"),
    [
        (lambda time: [1 - time / 500], 1, True),
        (lambda time: [np.sin(time / 4), np.cos(time / 4)], 2, True),
        (lambda time: np.eye(12)[time], 2, True),
        (lambda time: [time % 2], 3, False),
        (lambda time: [1.0], 3, False),
    ],
)
def test_a_clock_is_found_in_any_encoding(encoded, episodes, is_clock):
    rng = np.random.default_rng(0)
    seen = [{time: np.array([rng.normal(), *encoded(time)]) for time in range(12)} for _ in range(episodes)]
    assert _holds_clock(seen) is is_clock


def test_a_few_rows_among_many_unexplained_ones_prove_nothing():
    few, most = Counter({Form.REWARD: 3, Form.OTHER: 17}), Counter({Form.REWARD: 19, Form.OTHER: 1})
    assert [nearly_all(forms, Form.REWARD, at_least=2) for forms in (few, most)] == [0, 19]
    assert [is_unexplained(forms) for forms in (few, most)] == [True, False]
