import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

from rl_typing import (
    ReducibleTensorT,
    TensorLike,
    TensorLikeT,
    TensorShape,
    TensorT,
    TensorType,
    is_jax_array,
    is_numpy_array,
    is_tensor,
    is_tf_tensor,
    is_torch_tensor,
)


def axes(value: TensorType) -> int:
    return len(value.shape)


def size(shape: TensorShape) -> int:
    return sum(assert_type(length, int) for length in shape)


def last(steps: list[TensorT]) -> TensorT:
    return steps[-1]


def rows(value: TensorLike) -> int:
    return int(value.shape[0])


def td_error(rewards: TensorLikeT, values: TensorLikeT, dones: TensorLikeT) -> TensorLikeT:
    return -(values[:-1] - rewards[:-1] - 0.99 * (1.0 - dones[:-1]) * values[1:]) / 2.0 + 1.0


def standardize(value: ReducibleTensorT) -> ReducibleTensorT:
    return (value - value.mean()) / (value.std() + 1e-8)


def describe(value: TensorType | str) -> str:
    if is_tensor(value):
        return str(value.shape)
    return value


def as_list(value: NDArray[np.float32] | list[float]) -> list[float]:
    if is_numpy_array(value):
        return [float(value.sum())]
    return value


def only_text(value: NDArray[np.float32] | str) -> str:
    return "" if is_tensor(value) else value


def framework(value: TensorType) -> str:
    return "other" if is_torch_tensor(value) or is_jax_array(value) or is_tf_tensor(value) else value.dtype.name


def use(floats: NDArray[np.float32], doubles: NDArray[np.float64], mask: NDArray[np.bool_]) -> None:
    assert axes(floats) == axes(mask) == 1
    assert size(floats.shape) == size([1, 2]) == size((3,)) == rows(floats) == 3
    assert last([floats, floats]).sum() == 3
    assert_type(td_error(doubles, doubles, doubles), NDArray[np.float64])
    assert_type(standardize(doubles), NDArray[np.float64])
    assert describe(floats) == "(3,)"
    assert as_list(floats) == as_list([3.0])
    assert only_text(floats) == ""
    assert framework(floats) == "float32"


use(np.ones(3, np.float32), np.ones(3), np.ones(3, np.bool_))
