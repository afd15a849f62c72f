"""Maths that is written once gives the same values, and gradients, in NumPy, torch and JAX."""

import operator
import runpy

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import tensorflow as tf
import torch
from support import EXAMPLES
from typing_extensions import get_protocol_members

from rl_typing import array_namespace
from rl_typing.maths import ArrayNamespace
from rl_typing.tensors import BoundOfReducibleTensorT

MAKERS = (np.array, torch.tensor, jnp.array)
X = np.array([[0.5, 0.25, 0.75], [0.125, 0.625, 0.375]], np.float32)
Y = np.array([[1.5, 0.25, 0.5], [2.5, 0.5, 3.0]], np.float32)
LOSSES = runpy.run_path(str(EXAMPLES / "losses.py"))


def method(name, *calls):
    return lambda xp, x, y: [getattr(x, name)(*arguments) for arguments in calls]


def infix(name):
    return lambda xp, x, y: [getattr(operator, name)(x, other) for other in (y, 0.5)]


def reflected(name):
    return lambda xp, x, y: [getattr(operator, name)(2.0, x)]


METHODS = {
    **{f"__{name}__": infix(name) for name in ("add", "sub", "mul", "truediv", "lt", "le", "gt", "ge")},
    **{f"__r{name}__": reflected(name) for name in ("add", "sub", "mul", "truediv")},
    **{name: method(name, (), (0,), (-1,), ((0, 1),)) for name in ("mean", "sum")},
    "clip": lambda xp, x, y: [x.clip(0.3, 0.6), x.clip(min=0.3), x.clip(max=0.6), x.clip(y * 0.2, y)],
    "reshape": method("reshape", (-1,), (3, 2), ((3, 2),)),
    "squeeze": lambda xp, x, y: [x[:1].squeeze(), x[:, :1].squeeze(-1)],
    "shape": lambda xp, x, y: [tuple(x.shape)],
    "ndim": lambda xp, x, y: [x.ndim],
    "dtype": lambda xp, x, y: [x.dtype == xp.float32],
    "__getitem__": lambda xp, x, y: [x[-1], x[:, 1:], x[..., None], x[x > 0.3]],
    "__len__": lambda xp, x, y: [len(x)],
    "item": lambda xp, x, y: [x.mean().item()],
    "__neg__": lambda xp, x, y: [-x],
    "__pow__": lambda xp, x, y: [x**2, x**0.5],
    "__matmul__": lambda xp, x, y: [x @ y[0]],
}


def elementwise(name):
    return lambda xp, x, y: [getattr(xp, name)(x)]


def pairwise(name):
    return lambda xp, x, y: [getattr(xp, name)(x, other) for other in (y, 0.5)]


def along(name, *options, of=lambda x: x):
    return lambda xp, x, y: [getattr(xp, name)(of(x), **keywords) for keywords in options]


ONE_AXIS = ({}, {"axis": 0}, {"axis": -1, "keepdims": True})
AXES = (*ONE_AXIS, {"axis": (0, 1)}, {"keepdims": True})
ELEMENTWISE = """atanh ceil cos exp expm1 floor log log1p log2 negative sin sqrt square tanh zeros_like ones_like
    matrix_transpose"""
FUNCTIONS = {
    **{name: elementwise(name) for name in ELEMENTWISE.split()},
    **{name: along(name, {}, of=lambda x: x * 4 - 2) for name in ("abs", "round", "sign")},
    **{name: along(name, {}, of=lambda x: x * np.inf) for name in ("isfinite", "isinf", "isnan")},
    **{name: pairwise(name) for name in ("add", "subtract", "multiply", "divide", "pow", "minimum", "maximum")},
    **{name: pairwise(name) for name in ("equal", "not_equal")},
    **{name: along(name, *AXES) for name in ("sum", "mean", "prod", "min", "max")},
    **{name: along(name, *AXES, {"correction": 1}) for name in ("std", "var")},
    **{name: along(name, *AXES, of=lambda x: x > 0.3) for name in ("any", "all")},
    **{name: along(name, *ONE_AXIS) for name in ("argmin", "argmax")},
    **{name: along(name, {}, {"axis": 1}, of=lambda x: [x, x * 2]) for name in ("stack", "concat")},
    "cumulative_sum": along("cumulative_sum", {"axis": 0}, {"axis": 1, "include_initial": True}),
    "cumulative_prod": along("cumulative_prod", {"axis": 0}, {"axis": 1, "include_initial": True}),
    "logaddexp": lambda xp, x, y: [xp.logaddexp(x, y)],
    "matmul": lambda xp, x, y: [xp.matmul(x, y[0])],
    "clip": lambda xp, x, y: [xp.clip(x, 0.3, 0.6), xp.clip(x, max=0.6), xp.clip(x, 0.2, y), xp.clip(x, y * 0.2)],
    "where": lambda xp, x, y: [xp.where(x < y, x, y), xp.where(x == y, 0.0, x), xp.where(x < y, 1.0, 0.0)],
    "logical_and": lambda xp, x, y: [xp.logical_and(x < y, x > 0.3)],
    "logical_or": lambda xp, x, y: [xp.logical_or(x < y, x > 0.7)],
    "logical_not": lambda xp, x, y: [xp.logical_not(x < y)],
    "astype": lambda xp, x, y: [xp.astype(x < y, x.dtype)],
    "full_like": lambda xp, x, y: [xp.full_like(x, 0.5)],
    "reshape": along("reshape", {"shape": (3, -1)}),
    "squeeze": along("squeeze", {"axis": 0}, {"axis": (0,)}, of=lambda x: x[:1]),
    "expand_dims": along("expand_dims", {"axis": -1}),
    "broadcast_to": along("broadcast_to", {"shape": (4, 2, 3)}),
    "flip": along("flip", {}, {"axis": 0}, {"axis": (0, 1)}),
    "sort": along("sort", {}, {"axis": 0, "descending": True}),
    "take_along_axis": lambda xp, x, y: [xp.take_along_axis(x, xp.argmax(y, axis=1, keepdims=True), axis=1)],
    "empty_like": lambda xp, x, y: [tuple(xp.empty_like(x).shape)],
}


def test_every_member_of_both_protocols_is_compared():
    assert {*METHODS, "std"} == get_protocol_members(BoundOfReducibleTensorT)
    assert set(FUNCTIONS) == get_protocol_members(ArrayNamespace)


@pytest.mark.parametrize(
    "use", [*METHODS.values(), *FUNCTIONS.values()], ids=[*METHODS, *map("xp.{}".format, FUNCTIONS)]
)
def test_a_member_gives_the_same_values_in_each_framework(use):
    expected, *others = (use(array_namespace(make(X)), make(X), make(Y)) for make in MAKERS)
    for results in others:
        for result, wanted in zip(results, expected, strict=True):
            assert np.shape(result) == np.shape(wanted)
            np.testing.assert_allclose(np.asarray(result, float), np.asarray(wanted, float), rtol=1e-5)


def test_the_two_methods_that_differ_do_so_as_their_tooltips_say():
    assert [float(make(X).std()) for make in MAKERS] == pytest.approx([X.std(), X.std(ddof=1), X.std()])
    assert "torch divides by N - 1" in BoundOfReducibleTensorT.std.__doc__
    assert torch.tensor(X).squeeze(0).shape == X.shape
    for make in (np.array, jnp.array):
        with pytest.raises(ValueError, match="squeeze"):
            make(X).squeeze(0)
    assert "torch keeps it" in BoundOfReducibleTensorT.squeeze.__doc__


@pytest.mark.parametrize("values", [([1.0],), (1.0,), (tf.ones(2),), (X, torch.ones(2))])
def test_array_namespace_refuses_other_values_and_a_mix(values):
    with pytest.raises(TypeError):
        array_namespace(*values)


@pytest.mark.parametrize("make", MAKERS)
def test_the_examples_returns_are_right(make):
    rewards, values, terminated, ended = (make(row) for row in ([1.0] * 3, [0.5] * 3, [0.0, 0.0, 1.0], [0.0, 1.0, 1.0]))
    assert LOSSES["td_target"](rewards, values, terminated).tolist() == pytest.approx([1.495, 1.495, 1.0])
    advantages = LOSSES["gae"](rewards, values, values, terminated, ended)
    assert type(advantages) is type(rewards)
    assert advantages.tolist() == pytest.approx([0.995 + 0.99 * 0.95 * 0.995, 0.995, 0.5])


@pytest.mark.parametrize(
    ("name", "columns", "losses", "gradient"),
    [
        # The advantages normalise to themselves. The first two ratios are clipped, and the last two are not.
        (
            "clipped_loss",
            (np.log([1.5, 0.5, 1.1, 1.5]).tolist(), [0.0] * 4, [1.0, -1.0, 1.0, -1.0]),
            [-1.2, 0.8, -1.1, 1.5],
            [0, 0, -1.1, 1.5],
        ),
        ("huber_loss", ([0.5, 3.0, -2.0], [0.0] * 3), [0.125, 2.5, 1.5], [0.5, 1, -1]),
    ],
)
def test_the_examples_losses_have_the_right_values_and_gradients(name, columns, losses, gradient):
    loss = LOSSES[name]
    for make in MAKERS:
        assert loss(*map(make, columns)).tolist() == pytest.approx(losses, rel=1e-5)
    first, *rest = map(torch.tensor, columns)
    loss(first.requires_grad_(), *rest).sum().backward()
    assert first.grad.tolist() == pytest.approx(gradient, rel=1e-5)
    by_jax = jax.jit(jax.grad(lambda *given: loss(*given).sum()))(*map(jnp.array, columns))
    assert by_jax.tolist() == pytest.approx(gradient, rel=1e-5)
