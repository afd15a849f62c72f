"""Functions that take any framework's tensors, or any of torch's distributions."""

from typing import TypeVar

import jax
import jax.numpy
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from typing_extensions import assert_type

from rl_typing import Distribution, FullDistribution, ReducibleTensor, TensorLike, pytorch, rllib

Mean = TypeVar("Mean")


def mse(returns: ReducibleTensor[Mean], values: ReducibleTensor[Mean]) -> Mean:
    return ((returns - values) ** 2).mean()


def older(tensor: ReducibleTensor, policy: FullDistribution[Tensor]) -> tuple[TensorLike, Distribution[Tensor]]:
    return abs(tensor), policy


def act(policy: FullDistribution[Tensor]) -> Tensor:
    assert assert_type(policy.sample((10,)), Tensor).shape == (10, 2)
    return policy.rsample() * 0 + policy.mode


def losses(single: NDArray[np.float32], double: NDArray[np.float64], tensor: Tensor, array: jax.Array) -> None:
    assert float(mse(single, single)) == float(mse(double, double)) == 0
    assert assert_type(mse(tensor, tensor * 3), Tensor).item() == assert_type(mse(array, array * 3), jax.Array).item()


def apply(gradients: rllib.ModelGradients) -> int:
    return len(gradients)


def of_one_framework(
    tensors: list[Tensor], arrays: list[NDArray[np.float32]], pairs: list[tuple[Tensor, Tensor]]
) -> None:
    assert apply(tensors) == apply(arrays) == apply(pairs) == apply([*tensors])


x = torch.ones(2)
losses(np.ones(2, np.float32), np.ones(2), x, jax.numpy.cos(np.zeros(2)))
assert act(pytorch.Normal(x, x)).sum() == act(torch.distributions.Normal(x, x)).sum() == 2
older(x, pytorch.Categorical(logits=x))
of_one_framework([x], [np.ones(2, np.float32)], [(x, x)])
