"""Seeds that every library takes, and that no two envs of a run share."""

from typing import Final, Literal, NewType, TypeAlias, cast, overload

from .._optional import NumpyGenerator, NumpyInteger, NumpyRandomState
from .._support.messages import repr_with_type, short_repr
from .._support.numbers import as_non_negative_int, integer_or_none

__all__ = ["MAX_SEED", "Seed", "SeedLike", "as_seed", "derive_seed", "derive_seeds", "draw_seeds"]

Seed = NewType("Seed", int)
"""A built-in int from 0 to `MAX_SEED`, which Gymnasium, `random`, NumPy, torch, JAX and TensorFlow all take as it is.

Get one from `as_seed` or `derive_seed`: `Seed(n)` checks nothing. A NumPy integer is not one, as Gymnasium refuses it.
"""

MAX_SEED: Final = 2_147_483_645
"""The largest `Seed`, `2**31 - 3`. Above it, Keras, TensorFlow or an int32 treat two different seeds as one."""

SeedLike: TypeAlias = int | NumpyInteger
"""A seed as callers have it: an int or a NumPy integer. `as_seed` turns it into a `Seed` that every library takes."""

_STREAMS = ("train", "eval")
_CAPACITY = 2**24


def as_seed(value: SeedLike | str) -> Seed:
    """Return an int, a NumPy integer or digits such as `"7"` as a `Seed`, a built-in int from 0 to `MAX_SEED`.

    Never wraps or masks: raises `ValueError` outside the range, and `TypeError` for a bool, a float or other text.
    `derive_seed` takes larger seeds.
    """
    seed = _spelt_integer(value) if isinstance(value, str) else integer_or_none(value)
    if seed is None:
        raise TypeError(f"seed must be an int or a NumPy integer, or the digits of one, not {repr_with_type(value)}")
    if not 0 <= seed <= MAX_SEED:
        way_out = "; derive_seed makes one from a larger number" if seed > 0 else ""
        raise ValueError(
            f"seed {short_repr(seed)} is outside the range that every library takes, 0 to {MAX_SEED}{way_out}"
        )
    return Seed(seed)


def _spelt_integer(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None


@overload
def derive_seed(
    seed: SeedLike,
    *,
    worker_idx: int | NumpyInteger = 0,
    vector_idx: int | NumpyInteger = 0,
    stream: Literal["train", "eval"] = "train",
) -> Seed: ...
@overload
def derive_seed(
    seed: None,
    *,
    worker_idx: int | NumpyInteger = 0,
    vector_idx: int | NumpyInteger = 0,
    stream: Literal["train", "eval"] = "train",
) -> None: ...
def derive_seed(
    seed: SeedLike | None,
    *,
    worker_idx: int | NumpyInteger = 0,
    vector_idx: int | NumpyInteger = 0,
    stream: Literal["train", "eval"] = "train",
) -> Seed | None:
    """Return one env's seed from the run's: `env.reset(seed=derive_seed(42, worker_idx=1, vector_idx=3))`.

    Under one base seed, no two workers, envs or streams get the same result. The base is any non-negative int, and
    `None` gives `None`. Raises `ValueError` unless `(worker_idx + 1) * (vector_idx + 1) <= 2**24`.
    """
    from ._permutation import keys_for, permute

    codes = _codes(worker_idx, as_non_negative_int(vector_idx, "vector_idx") + 1, stream)
    return None if seed is None else Seed(permute(codes[-1], keys_for(as_non_negative_int(seed, "seed"))))


@overload
def derive_seeds(
    seed: SeedLike,
    num_envs: int | NumpyInteger,
    *,
    worker_idx: int | NumpyInteger = 0,
    stream: Literal["train", "eval"] = "train",
) -> list[Seed]: ...
@overload
def derive_seeds(
    seed: None,
    num_envs: int | NumpyInteger,
    *,
    worker_idx: int | NumpyInteger = 0,
    stream: Literal["train", "eval"] = "train",
) -> list[None]: ...
def derive_seeds(
    seed: SeedLike | None,
    num_envs: int | NumpyInteger,
    *,
    worker_idx: int | NumpyInteger = 0,
    stream: Literal["train", "eval"] = "train",
) -> list[Seed] | list[None]:
    """Return the seeds of one worker's envs: what `derive_seed` gives for each `vector_idx` below `num_envs`.

    A `SyncVectorEnv` takes `reset(seed=list(seeds))`, ALE's own vector env `np.array(seeds)`, and CartPole's only one
    seed. `None` gives a list of `None`. Raises `ValueError` unless `(worker_idx + 1) * num_envs <= 2**24`.
    """
    from ._permutation import keys_for, permute_range

    codes = _codes(worker_idx, as_non_negative_int(num_envs, "num_envs"), stream)
    if seed is None:
        return [None] * len(codes)
    return cast("list[Seed]", permute_range(codes, keys_for(as_non_negative_int(seed, "seed"))))


def draw_seeds(rng: NumpyRandomState | NumpyGenerator, count: int | NumpyInteger) -> list[int]:
    """Draw up to `2**24` built-in ints below `2**32` from a NumPy `RandomState` or `Generator`, on any platform.

    For a `RandomState` they are what `randint(0, 2**32, count)` gives on Linux; that call fails on Windows. They can
    repeat, and half are above `MAX_SEED`, so they are not `Seed`s. For seeds that never repeat, use `derive_seeds`.
    """
    size = as_non_negative_int(count, "count")
    if size > _CAPACITY:
        raise ValueError(f"count {short_repr(size)} is too many seeds: draw at most 2**24 = {_CAPACITY} at a time")
    if isinstance(rng, NumpyRandomState):
        drawn = rng.randint(0, 2**32, size, dtype="int64")
    elif isinstance(rng, NumpyGenerator):
        drawn = rng.integers(0, 2**32, size, dtype="int64")
    else:
        raise TypeError(f"rng must be a NumPy RandomState or Generator, not {repr_with_type(rng)}")
    return cast("list[int]", drawn.tolist())


def _codes(worker_idx: object, num_envs: int, stream: object) -> range:
    """Number a worker's envs so that no other worker or stream has the same numbers, whatever the size of the grid.

    Within the capacity, the two indices fit in 25 bits together. Above those stand the stream, and the width of the
    worker's index, which says where it ends and the env's begins.
    """
    worker = as_non_negative_int(worker_idx, "worker_idx")
    if (worker + 1) * max(num_envs, 1) > _CAPACITY:
        raise ValueError(
            f"worker_idx {short_repr(worker)} with {short_repr(num_envs)} envs "
            f"(vector_idx up to {short_repr(max(num_envs - 1, 0))}) is past the capacity for distinct seeds: "
            f"(worker_idx + 1) * (vector_idx + 1) must be at most 2**24 = {_CAPACITY}"
        )
    if not isinstance(stream, str):
        raise TypeError(f"stream must be 'train' or 'eval', not {repr_with_type(stream)}")
    if (name := stream.strip().lower()) not in _STREAMS:
        raise ValueError(f"stream must be 'train' or 'eval', not {short_repr(stream)}")
    width = worker.bit_length()
    first = (width << 26) | (_STREAMS.index(name) << 25) | worker
    return range(first, first + (num_envs << width), 1 << width)
