# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Seeds that every library takes, and that no two envs of a run share."""

from typing import Final, Literal, NewType, TypeAlias, overload

from .._optional import NumpyGenerator, NumpyInteger, NumpyRandomState

__all__ = ["MAX_SEED", "Seed", "SeedLike", "as_seed", "derive_seed", "derive_seeds", "draw_seeds"]
Seed = NewType("Seed", int)
"""A built-in int from 0 to `MAX_SEED`, which Gymnasium, `random`, NumPy, torch, JAX and TensorFlow all take as it is.

Get one from `as_seed` or `derive_seed`: `Seed(n)` checks nothing. A NumPy integer is not one, as Gymnasium refuses it.
"""

MAX_SEED: Final = 2147483645
"""The largest `Seed`, `2**31 - 3`. Above it, Keras, TensorFlow or an int32 treat two different seeds as one."""

SeedLike: TypeAlias = int | NumpyInteger
"""A seed as callers have it: an int or a NumPy integer. `as_seed` turns it into a `Seed` that every library takes."""

def as_seed(value: SeedLike | str) -> Seed:
    """Return an int, a NumPy integer or digits such as `"7"` as a `Seed`, a built-in int from 0 to `MAX_SEED`.

    Never wraps or masks: raises `ValueError` outside the range, and `TypeError` for a bool, a float or other text.
    `derive_seed` takes larger seeds.
    """

@overload
def derive_seed(
    seed: SeedLike,
    *,
    worker_idx: int | NumpyInteger = 0,
    vector_idx: int | NumpyInteger = 0,
    stream: Literal["train", "eval"] = "train",
) -> Seed:
    """Return one env's seed from the run's: `env.reset(seed=derive_seed(42, worker_idx=1, vector_idx=3))`.

    Under one base seed, no two workers, envs or streams get the same result. The base is any non-negative int, and
    `None` gives `None`. Raises `ValueError` unless `(worker_idx + 1) * (vector_idx + 1) <= 2**24`.
    """

@overload
def derive_seed(
    seed: None,
    *,
    worker_idx: int | NumpyInteger = 0,
    vector_idx: int | NumpyInteger = 0,
    stream: Literal["train", "eval"] = "train",
) -> None:
    """Return one env's seed from the run's: `env.reset(seed=derive_seed(42, worker_idx=1, vector_idx=3))`.

    Under one base seed, no two workers, envs or streams get the same result. The base is any non-negative int, and
    `None` gives `None`. Raises `ValueError` unless `(worker_idx + 1) * (vector_idx + 1) <= 2**24`.
    """

@overload
def derive_seeds(
    seed: SeedLike,
    num_envs: int | NumpyInteger,
    *,
    worker_idx: int | NumpyInteger = 0,
    stream: Literal["train", "eval"] = "train",
) -> list[Seed]:
    """Return the seeds of one worker's envs: what `derive_seed` gives for each `vector_idx` below `num_envs`.

    A `SyncVectorEnv` takes `reset(seed=list(seeds))`, ALE's own vector env `np.array(seeds)`, and CartPole's only one
    seed. `None` gives a list of `None`. Raises `ValueError` unless `(worker_idx + 1) * num_envs <= 2**24`.
    """

@overload
def derive_seeds(
    seed: None,
    num_envs: int | NumpyInteger,
    *,
    worker_idx: int | NumpyInteger = 0,
    stream: Literal["train", "eval"] = "train",
) -> list[None]:
    """Return the seeds of one worker's envs: what `derive_seed` gives for each `vector_idx` below `num_envs`.

    A `SyncVectorEnv` takes `reset(seed=list(seeds))`, ALE's own vector env `np.array(seeds)`, and CartPole's only one
    seed. `None` gives a list of `None`. Raises `ValueError` unless `(worker_idx + 1) * num_envs <= 2**24`.
    """

def draw_seeds(rng: NumpyRandomState | NumpyGenerator, count: int | NumpyInteger) -> list[int]:
    """Draw up to `2**24` built-in ints below `2**32` from a NumPy `RandomState` or `Generator`, on any platform.

    For a `RandomState` they are what `randint(0, 2**32, count)` gives on Linux; that call fails on Windows. They can
    repeat, and half are above `MAX_SEED`, so they are not `Seed`s. For seeds that never repeat, use `derive_seeds`.
    """
