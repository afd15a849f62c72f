"""Maths that is written once, and called with NumPy."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

from rl_typing import ReducibleTensorT, TensorLikeT, array_namespace, check_batch


def log_softmax(logits: ReducibleTensorT) -> ReducibleTensorT:
    xp = array_namespace(logits)
    shifted = logits - xp.max(logits, axis=-1, keepdims=True)
    return shifted - xp.log(xp.sum(xp.exp(shifted), axis=-1, keepdims=True))


def whitened(obs: ReducibleTensorT) -> ReducibleTensorT:
    return ((obs - obs.mean(0)) / (1e-8 + array_namespace(obs).std(obs, axis=0))).clip(-5, 5)


def clipped_share(new: ReducibleTensorT, old: ReducibleTensorT) -> float:
    xp = array_namespace(new)
    return xp.astype(xp.abs(new / old - 1.0) > 0.2, new.dtype).mean().item()


def masked(x: ReducibleTensorT, done: ReducibleTensorT) -> ReducibleTensorT:
    xp = array_namespace(x, done)
    rows = [xp.where(xp.equal(done[t], 0), 1.0 / x[t], 0.0) for t in range(len(x))]
    return xp.stack(rows).reshape(len(x), -1) @ xp.ones_like(x[0]).reshape((-1, 1)).squeeze(x.ndim - 1)


def squashed(x: TensorLikeT) -> TensorLikeT:
    return array_namespace(x).tanh(x)


@dataclass
class Rollout:
    obs: NDArray[np.float64]


def use(single: NDArray[np.float32], double: NDArray[np.float64]) -> None:
    assert assert_type(log_softmax(single), NDArray[np.float32]).dtype == np.float32
    assert assert_type(squashed(whitened(double)), NDArray[np.float64]).shape == (2, 3)
    assert masked(double, double * 0).shape == check_batch(Rollout(double)) == (2,)
    assert array_namespace(double).where(double > 0, double, 0.0).shape == (2, 3)


use(np.ones((2, 3), np.float32), np.ones((2, 3)))
assert clipped_share(np.ones(2), np.ones(2)) == 0
