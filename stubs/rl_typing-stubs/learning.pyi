# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""What a learner holds: networks, optimizers, their saved state and metrics."""

from collections.abc import Mapping
from typing import TypeAlias

from ._optional import (
    KerasModel,
    KerasOptimizer,
    KerasVariable,
    NumpyBool,
    NumpyFloating,
    NumpyInteger,
    TfVariable,
    TorchModule,
    TorchOptimizer,
    TorchTensor,
)
from ._support.typevars import T
from .nested import Nested

__all__ = ["Metrics", "NetworkType", "Optimizer", "Param", "StateDict"]
NetworkType: TypeAlias = TorchModule | KerasModel
"""A neural network: a `torch.nn.Module` or a Keras model.

The two share no methods, so narrow it with `isinstance(net, torch.nn.Module)` before you use it.
"""

Optimizer: TypeAlias = TorchOptimizer | KerasOptimizer
"""A torch or Keras optimizer: the instance, not its class or its name.

Narrow it with `isinstance(opt, torch.optim.Optimizer)` before you call `step`.
"""

Param: TypeAlias = TorchTensor | TfVariable | KerasVariable
"""One trainable weight: a torch tensor, or a TensorFlow or Keras variable.

`net.parameters()` yields many, so it is an `Iterator[Param]`.
"""

StateDict: TypeAlias = dict[str, T]
"""Saved state by name, as `state_dict()` returns it. `StateDict[torch.Tensor]` checks the values too."""

Metrics: TypeAlias = Mapping[str, Nested[int | float | NumpyInteger | NumpyFloating | NumpyBool]]
"""Numbers to log, by name and nested at will: `{"loss": 0.1, "eval": {"returns": [9.0, 11.0]}}`.

NumPy scalars pass and tensors do not: call `.item()`. It is read-only, so that any `dict[str, float]` passes; fill in a
plain dict and hand that over.
"""
