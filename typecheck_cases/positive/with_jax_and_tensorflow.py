import jax

# Keras ships no py.typed.
import keras  # type: ignore[import-untyped]  # pyright: ignore[reportMissingTypeStubs]
import tensorflow as tf
import torch
from typing_extensions import assert_type

from rl_typing import (
    NetworkType,
    Optimizer,
    Param,
    ReducibleTensorT,
    TensorLikeT,
    TensorShape,
    TensorStructType,
    TensorT,
    TensorType,
    is_jax_array,
    is_tf_tensor,
)


def framework(value: TensorType) -> str:
    if is_jax_array(value):
        assert_type(value, jax.Array)
        return "jax"
    return "other"


def tensorflow_shape(value: object) -> tf.TensorShape | None:
    if is_tf_tensor(value):
        assert_type(value, tf.Tensor)
        return value.shape
    return None


def same(value: TensorT) -> TensorT:
    return value


def td_target(rewards: TensorLikeT, values: TensorLikeT) -> TensorLikeT:
    return rewards + 0.99 * (1.0 - rewards) * values[:]


def take(struct: TensorStructType, shape: TensorShape) -> None: ...
def train(network: NetworkType, optimizer: Optimizer, param: Param) -> None: ...
def through_tensorflow(model: "tf.keras.Model[tf.Tensor, tf.Tensor]", weight: tf.Variable) -> None:
    train(model, keras.optimizers.SGD(), weight)


j = jax.nn.relu(0.5)[None]
# TensorFlow's stubs leave a parameter of every tensor constructor partly unknown.
t = tf.ones([1])  # pyright: ignore[reportUnknownMemberType]
assert (framework(j), framework(t)) == ("jax", "other")
assert tensorflow_shape(t) == t.shape
assert_type(same(j), jax.Array)
assert_type(same(t), tf.Tensor)
assert_type(td_target(j, j), jax.Array)
assert_type(td_target(t, t), tf.Tensor)
take({"jax": [j], "tensorflow": (t,)}, j.shape)
train(keras.Sequential(), keras.optimizers.Adam(), tf.Variable(t))


def standardize(value: ReducibleTensorT) -> ReducibleTensorT:
    return (value - value.mean()) / (value.std() + 1e-8)


def in_each_framework(array: jax.Array, tensor: torch.Tensor) -> None:
    assert_type(standardize(array), jax.Array)
    assert_type(standardize(tensor), torch.Tensor)
