import random

import gymnasium as gym
import jax
import keras
import numpy as np
import pytest
import tensorflow as tf
import torch

from rl_typing import MAX_SEED, as_seed, derive_seed, derive_seeds


def tensorflow_draw(seed):
    tf.random.set_seed(seed)
    # With a seed of its own, the op depends on the global seed only through the part that TensorFlow keeps.
    return tf.random.uniform([4], seed=1).numpy()


def keras_global_draw(seed):
    keras.utils.set_random_seed(seed)
    return np.random.random(4)


CONSUMERS = {
    "gymnasium": lambda seed: gym.make("CartPole-v1").reset(seed=seed)[0],
    "random": lambda seed: [random.Random(seed).random()],
    "RandomState": lambda seed: np.random.RandomState(seed).random(4),
    "Generator": lambda seed: np.random.default_rng(seed).random(4),
    "torch": lambda seed: torch.rand(4, generator=torch.Generator().manual_seed(seed)),
    "jax": lambda seed: jax.random.uniform(jax.random.key(seed), (4,)),
    "tensorflow": tensorflow_draw,
    "keras": keras_global_draw,
    "keras generator": lambda seed: keras.random.uniform((4,), seed=keras.random.SeedGenerator(seed)),
}


def draws(consumer, seeds):
    return [tuple(np.asarray(CONSUMERS[consumer](seed)).tolist()) for seed in seeds]


@pytest.mark.parametrize("consumer", CONSUMERS)
def test_seeds_give_different_draws_and_the_same_ones_again(consumer):
    seeds = [*derive_seeds(7, 3), derive_seed(7, stream="eval"), *map(as_seed, [np.int64(0), 1, MAX_SEED])]
    first = draws(consumer, seeds)
    assert len(set(first)) == len(seeds)
    assert draws(consumer, seeds) == first


@pytest.mark.parametrize(
    ("consumer", "outside"),
    [
        ("keras generator", MAX_SEED + 2),
        ("tensorflow", 2**31),
        ("torch", 2**32 + 1),
        ("jax", 2**32 + 1),
        ("random", -1),
    ],
)
def test_outside_the_range_a_consumer_takes_another_seed_for_one(consumer, outside):
    one, other = draws(consumer, [1, outside])
    assert one == other


@pytest.mark.parametrize("consumer", ["gymnasium", "random", "torch", "keras"])
def test_a_numpy_integer_would_be_refused(consumer):
    with pytest.raises((TypeError, ValueError, gym.error.Error), match="int"):
        draws(consumer, [np.int64(1)])


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_envs_start_apart_and_repeat_on_a_rerun(mode):
    # Forking a process in which JAX runs threads can deadlock.
    envs = gym.make_vec("CartPole-v1", 2, mode, {"context": "spawn"} if mode == "async" else None)
    first, other_worker, again = (envs.reset(seed=derive_seeds(7, 2, worker_idx=worker))[0] for worker in (0, 1, 0))
    envs.close()
    assert len({tuple(row) for row in [*first, *other_worker]}) == 4
    np.testing.assert_array_equal(first, again)
    np.testing.assert_array_equal(first[1], CONSUMERS["gymnasium"](derive_seed(7, vector_idx=1)))
