"""What spaces hold."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from .._optional import NumpyArray, NumpyBool, NumpyFloating, NumpyInteger
from ..nested import ListOf

__all__ = ["SpaceSample"]

SampleLeaf: TypeAlias = NumpyArray | NumpyInteger | NumpyFloating | NumpyBool | int | float | str

if TYPE_CHECKING:

    class GraphSample(Protocol):
        @property
        def edge_links(self) -> object: ...

    SpaceSample: TypeAlias = (
        SampleLeaf | GraphSample | Mapping[Any, "SpaceSample"] | tuple["SpaceSample", ...] | ListOf["SpaceSample"]
    )
    """Whatever a Gymnasium space's `sample()` returns: arrays, NumPy scalars, text and graphs, nested at will.

    Unlike `TensorStructType`, it takes a `Discrete`'s integer. It does not take torch tensors or `None`.
    """
else:
    from .._optional.nesting import nesting
    from .._optional.standins import GraphSample

    SpaceSample = nesting(
        "SpaceSample", "rl_typing.envs", SampleLeaf | GraphSample, "an array, a number, text or a graph"
    )
