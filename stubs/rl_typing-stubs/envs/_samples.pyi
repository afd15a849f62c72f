# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""What spaces hold."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeAlias

from .._optional import NumpyArray, NumpyBool, NumpyFloating, NumpyInteger
from ..nested import ListOf

__all__ = ["SpaceSample"]
SampleLeaf: TypeAlias = NumpyArray | NumpyInteger | NumpyFloating | NumpyBool | int | float | str

class GraphSample(Protocol):
    @property
    def edge_links(self) -> object: ...

SpaceSample: TypeAlias = (
    SampleLeaf | GraphSample | Mapping[Any, "SpaceSample"] | tuple["SpaceSample", ...] | ListOf["SpaceSample"]
)
"""Whatever a Gymnasium space's `sample()` returns: arrays, NumPy scalars, text and graphs, nested at will.

Unlike `TensorStructType`, it takes a `Discrete`'s integer. It does not take torch tensors or `None`.
"""
