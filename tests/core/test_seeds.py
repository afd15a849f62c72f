import warnings

import numpy as np
import pytest
from hypothesis import given, strategies as st
from support import run_fresh

from rl_typing import MAX_SEED, as_seed, derive_seed, derive_seeds, draw_seeds
from rl_typing.seeds._permutation import SIZE, _mix, _rounds, keys_for, permute, permute_range

CAPACITY = 2**24
bases = st.integers(0, 2**130)
streams = st.sampled_from(["train", "eval"])


@st.composite
def places(draw):
    """A worker and an env within the capacity, with indices of every width."""
    worker = draw(st.integers(0, 2 ** draw(st.integers(0, 24)) - 1))
    return {
        "worker_idx": worker,
        "vector_idx": draw(st.integers(0, CAPACITY // (worker + 1) - 1)),
        "stream": draw(streams),
    }


@pytest.mark.parametrize("value", [0, 3, MAX_SEED, np.int64(3), np.uint8(255), np.uint64(MAX_SEED)])
def test_as_seed_gives_a_built_in_int(value):
    assert type(as_seed(value)) is int
    assert as_seed(value) == value


@pytest.mark.parametrize("value", [True, np.True_, 3.0, np.float32(3), "three", None, [3], np.array([3])])
@pytest.mark.parametrize("function", [as_seed, lambda value: derive_seed(0, worker_idx=value)])
def test_other_types_are_refused_by_name(function, value):
    with pytest.raises(TypeError, match="must be an int") as error:
        function(value)
    assert repr(value) in str(error.value)


@pytest.mark.parametrize("value", [-1, MAX_SEED + 1, 2**31, np.int64(2**32), np.int8(-1)])
def test_as_seed_refuses_with_the_range(value):
    with pytest.raises(ValueError, match=f"seed {value} .* 0 to {2**31 - 3}"):
        as_seed(value)


@pytest.mark.parametrize("dtype", [np.int32, np.uint32, np.int64, np.uint64])
def test_numpy_integers_derive_like_built_in_ones(dtype):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        seed = derive_seed(dtype(2**31 - 1), worker_idx=dtype(4095), vector_idx=dtype(4095))
        seeds = derive_seeds(dtype(2**31 - 1), dtype(3), worker_idx=dtype(1))
    assert seed == derive_seed(2**31 - 1, worker_idx=4095, vector_idx=4095)
    assert seeds == derive_seeds(2**31 - 1, 3, worker_idx=1)
    assert {type(value) for value in [seed, *seeds]} == {int}


def test_every_bit_of_the_base_counts():
    seeds = {derive_seed(base) for base in [0, 5, *(5 + 2**bit for bit in range(3, 300))]}
    assert len(seeds) == 299
    assert all(0 <= seed <= MAX_SEED for seed in seeds)


def test_none_stays_none_and_zero_is_a_seed():
    assert derive_seed(None, worker_idx=3) is None
    assert derive_seeds(None, 2) == [None, None]
    assert type(derive_seed(0)) is int
    assert derive_seeds(0, 0) == []


def test_env_1000_does_not_take_the_next_workers_seed():
    assert derive_seed(7, worker_idx=0, vector_idx=1000) != derive_seed(7, worker_idx=1, vector_idx=0)


@pytest.mark.parametrize(("workers", "envs"), [(64, 2048), (1000, 1000), (10_000, 1000)])
def test_no_seed_repeats_on_a_grid(workers, envs):
    seeds = np.empty((2, workers, envs), np.int64)
    for row, stream in enumerate(["train", "eval"]):
        for worker in range(workers):
            seeds[row, worker] = derive_seeds(7, envs, worker_idx=worker, stream=stream)
    ordered = np.sort(seeds, axis=None)
    assert np.all(ordered[1:] != ordered[:-1])
    assert 0 <= ordered[0] < ordered[-1] <= MAX_SEED


def test_neighbouring_bases_give_unrelated_runs():
    assert len({*derive_seeds(10, 8), *derive_seeds(11, 8)}) == 16
    for base in range(8):
        first, second = (np.array(derive_seeds(base + offset, 4096), np.int64) for offset in (0, 1))
        assert len(np.intersect1d(first, second)) <= 1
        # Each bit differs half the time, between runs and between neighbouring envs. 0.04 is five standard errors.
        for difference in (first ^ second, first[1:] ^ first[:-1]):
            rates = ((difference[:, None] >> np.arange(31)) & 1).mean(axis=0)
            assert np.all(abs(rates - 0.5) < 0.04)


@given(bases, st.integers(0, 2**17), st.integers(0, 64), streams)
def test_scalar_and_vector_forms_agree(base, worker, count, stream):
    expected = [derive_seed(base, worker_idx=worker, vector_idx=env, stream=stream) for env in range(count)]
    assert derive_seeds(base, count, worker_idx=worker, stream=stream) == expected


def test_the_forms_agree_across_chunks():
    seeds = derive_seeds(3, 100_000, worker_idx=5)
    for env in (0, 2**15 - 1, 2**15, 2**16, 99_999):
        assert seeds[env] == derive_seed(3, worker_idx=5, vector_idx=env)


@given(bases, st.lists(places(), min_size=2, max_size=30, unique_by=str))
def test_different_places_get_different_seeds(base, chosen):
    assert len({derive_seed(base, **place) for place in chosen}) == len(chosen)


def undo_rounds(word, keys):
    high, low = word >> 16, word & 0xFFFF
    for first, second in reversed(keys):
        low ^= _mix(high ^ second) >> 16
        high ^= _mix(low ^ first) >> 17
    return (high << 16) | low


@given(bases, st.integers(0, SIZE - 1))
def test_the_permutation_has_an_inverse(base, code):
    keys = keys_for(base)
    value = permute(code, keys)
    assert 0 <= value <= MAX_SEED
    back = undo_rounds(value, keys)
    while back >= SIZE:
        back = undo_rounds(back, keys)
    assert back == code


@given(bases, st.sampled_from([SIZE, SIZE + 1]))
def test_the_two_codes_that_land_outside_the_range_walk_back_in(base, outside):
    keys = keys_for(base)
    code = undo_rounds(outside, keys)
    assert _rounds(code, keys) == outside
    assert permute(code, keys) <= MAX_SEED
    assert permute_range(range(code - 1, code + 1), keys) == [permute(code - 1, keys), permute(code, keys)]


@pytest.mark.parametrize(("worker", "env"), [(0, CAPACITY - 1), (CAPACITY - 1, 0), (4095, 4095), (2, 5_592_404)])
def test_the_capacity_is_exact(worker, env):
    assert 0 <= derive_seed(0, worker_idx=worker, vector_idx=env) <= MAX_SEED
    for further in ({"worker_idx": worker + 1, "vector_idx": env}, {"worker_idx": worker, "vector_idx": env + 1}):
        with pytest.raises(ValueError, match="past the capacity"):
            derive_seed(0, **further)


@pytest.mark.parametrize("base", [0, None])
@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda base: derive_seeds(base, 10**12), "1000000000000 envs.*capacity"),
        (lambda base: derive_seeds(base, 0, worker_idx=CAPACITY), "capacity"),
        (lambda base: derive_seeds(base, -1), "num_envs must not be negative, but is -1"),
        (lambda base: derive_seeds(base, 1, worker_idx=-2), "worker_idx must not be negative, but is -2"),
        (lambda base: derive_seed(base, vector_idx=-1), "vector_idx must not be negative"),
        (lambda base: derive_seed(base, stream="test"), "'train' or 'eval', not 'test'"),
        (lambda base: derive_seed(-1), "seed must not be negative"),
    ],
)
def test_bad_values_are_refused_even_with_no_seed(call, message, base):
    with pytest.raises(ValueError, match=message):
        call(base)


def test_stream_takes_ordinary_spellings():
    assert derive_seed(0, stream=" Eval ") == derive_seed(0, stream="eval") != derive_seed(0)
    with pytest.raises(TypeError, match="not None"):
        derive_seed(0, stream=None)


def test_derive_seed_does_not_import_numpy():
    code = "import sys, rl_typing; print(rl_typing.derive_seed(7, worker_idx=1), 'numpy' in sys.modules)"
    assert run_fresh(code).split() == [str(derive_seed(7, worker_idx=1)), "False"]


class WindowsRandomState(np.random.RandomState):
    """As on Windows, where the default dtype, C's `long`, has 32 bits."""

    def randint(self, low, high=None, size=None, dtype=np.int32):
        return super().randint(low, high, size, np.int32 if dtype is int else dtype)


def test_draw_seeds_gives_linuxs_values_where_the_default_dtype_is_int32():
    with pytest.raises(ValueError, match="high is out of bounds for int32"):
        WindowsRandomState(0).randint(0, 2**32, 4)
    seeds = draw_seeds(WindowsRandomState(0), 4)
    assert seeds == [2357136044, 2546248239, 3071714933, 3626093760]
    assert {type(seed) for seed in seeds} == {int}


def test_draw_seeds_leaves_a_random_state_where_randint_would():
    ours, theirs = np.random.RandomState(5), np.random.RandomState(5)
    assert draw_seeds(ours, 7) == theirs.randint(0, 2**32, 7, dtype=np.int64).tolist()
    assert ours.random() == theirs.random()


def test_draw_seeds_from_a_generator_covers_32_bits():
    seeds = draw_seeds(np.random.default_rng(0), 1000)
    assert seeds == draw_seeds(np.random.default_rng(0), np.int16(1000))
    assert 0 <= min(seeds) < 2**25
    assert 2**32 - 2**25 < max(seeds) < 2**32
    assert draw_seeds(np.random.default_rng(0), 0) == []


def test_draw_seeds_refuses_bad_arguments():
    with pytest.raises(TypeError, match=r"RandomState or Generator, not 0 \(int\)"):
        draw_seeds(0, 4)
    with pytest.raises(ValueError, match="count must not be negative"):
        draw_seeds(np.random.default_rng(0), -1)


def test_as_seed_reads_digits_and_no_other_text():
    assert [as_seed(text) for text in ("7", " 7\n", "+7", "007", "1_000")] == [7, 7, 7, 7, 1000]
    for text in ("", "seven", "7.0", "1e3", "0x7", "true", "7" * 10**5):
        with pytest.raises(TypeError, match="or the digits of one"):
            as_seed(text)
    with pytest.raises(ValueError, match="outside the range"):
        as_seed("-1")
