"""Structures of mappings, tuples and lists."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from ._support.typevars import Item, Leaf
from .tensors import TensorType

__all__ = ["Nested", "TensorStructType"]


if TYPE_CHECKING:

    class ListOf(Protocol[Item]):
        """A list that is only read. `list` itself is invariant, and `Sequence` would let a `str` through."""

        # Only a list sorts like this. It comes first, or pyrefly follows an array's items until its stack overflows.
        def sort(self, *, key: Callable[[object], int]) -> None: ...
        # For mypy a `tf.Tensor` has every method, so it takes one that returns something else to tell them apart.
        def __mul__(self, times: int, /) -> Sequence[object]: ...
        def __len__(self) -> int: ...
        def __iter__(self) -> Iterator[Item]: ...
        def __getitem__(self, index: int, /) -> Item: ...

    # A mapping's keys are invariant, so any other type for them would refuse `dict[str, ...]` or `dict[int, ...]`.
    Nested: TypeAlias = Leaf | Mapping[Any, "Nested[Leaf]"] | tuple["Nested[Leaf]", ...] | ListOf["Nested[Leaf]"]
    """A leaf, or mappings, tuples and lists of leaves at any depth: `Nested[torch.Tensor]`.

    The leaf defaults to `TensorType`. To walk one, test for the leaf, then for `Mapping`, and iterate over what is
    left. A `TypedDict`, such as a `Batch`, is not a `Nested`.
    """
else:
    from ._optional.nesting import nesting

    ListOf = list
    Nested = nesting("Nested", __name__, TensorType, "TensorType")
    Nested.__parameters__ = (Leaf,)

TensorStructType: TypeAlias = Nested[TensorType]
"""A tensor, or mappings, tuples and lists of tensors at any depth: `{"image": x, "state": (h, c)}`.

Keys may have any type. Every leaf must be a tensor, so for `None` or plain numbers, write `Nested[Leaf]`.
"""
