"""The shape checks in each framework, eager and traced."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import tensorflow as tf
import torch
from support import run_fresh

from rl_typing import Transition, check_batch, check_same_shape


def loss(values, returns):
    check_same_shape(values=values, returns=returns)
    (size,) = check_batch({"obs": {"state": (values, [returns])}, "rewards": returns})
    check_batch(Transition(values, values, returns, values, returns, returns))
    return (values - returns) ** 2 / size


def compiled(function, dynamic=False):
    torch.compiler.reset()
    return torch.compile(function, fullgraph=True, dynamic=dynamic, backend="eager")


@pytest.mark.parametrize(
    ("ones", "trace"),
    [
        *[(ones, lambda function: function) for ones in (np.ones, torch.ones, jnp.ones, tf.ones)],
        (jnp.ones, jax.jit),
        (tf.ones, tf.function),
        (torch.ones, compiled),
        (torch.ones, lambda function: compiled(function, dynamic=True)),
    ],
    ids=["numpy", "torch", "jax", "tensorflow", "jax.jit", "tf.function", "torch.compile", "dynamic"],
)
def test_right_shapes_pass_and_wrong_ones_are_named(ones, trace):
    assert float(trace(loss)(ones(4) * 3, ones(4))[0]) == 1
    # Dynamo reports an exception in its own class.
    with pytest.raises((ValueError, torch._dynamo.exc.TorchDynamoException), match="shapes differ"):
        trace(loss)(ones((4, 1)), ones(4))


def test_frameworks_may_be_mixed():
    columns = {"a": np.ones(4), "b": torch.ones(4), "c": jnp.ones(4), "d": tf.ones(4)}
    check_same_shape(**columns)
    assert [type(size) for size in check_batch(columns)] == [int]


def test_a_size_that_a_tensorflow_graph_does_not_know_fits_any():
    @tf.function(input_signature=[tf.TensorSpec([None, 3])])
    def traced(obs):
        check_same_shape(obs=obs, other=tf.ones((4, 3)))
        assert check_batch({"obs": obs, "rewards": tf.ones(4)}) == (4,)
        with pytest.raises(ValueError, match="shapes differ"):
            check_same_shape(obs=obs, other=tf.ones((4, 2)))

    traced(tf.ones((4, 3)))


@pytest.mark.parametrize("imports", ["rl_typing, torch", "torch, rl_typing"])
def test_the_guards_compile_whichever_is_imported_first(imports):
    code = f"""
        import {imports}
        from rl_typing import is_jax_array, is_numpy_array, is_tensor, is_tf_tensor, is_torch_tensor

        @torch.compile(fullgraph=True, backend="eager")
        def count(x):
            guards = (is_tensor, is_torch_tensor, is_numpy_array, is_jax_array, is_tf_tensor)
            return x + sum(guard(value) for guard in guards for value in (x, "text", {{"obs": x}}))

        print(count(torch.zeros(())).item())
    """
    assert run_fresh(code) == "2.0\n"
