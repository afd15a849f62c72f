# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Structures of mappings, tuples and lists."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from ._support.typevars import Item, Leaf
from .tensors import TensorType

__all__ = ["Nested", "TensorStructType"]

class ListOf(Protocol[Item]):
    """A list that is only read. `list` itself is invariant, and `Sequence` would let a `str` through."""

    def sort(self, *, key: Callable[[object], int]) -> None: ...
    def __mul__(self, times: int, /) -> Sequence[object]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Item]: ...
    def __getitem__(self, index: int, /) -> Item: ...

Nested: TypeAlias = Leaf | Mapping[Any, "Nested[Leaf]"] | tuple["Nested[Leaf]", ...] | ListOf["Nested[Leaf]"]
"""A leaf, or mappings, tuples and lists of leaves at any depth: `Nested[torch.Tensor]`.

The leaf defaults to `TensorType`. To walk one, test for the leaf, then for `Mapping`, and iterate over what is
left. A `TypedDict`, such as a `Batch`, is not a `Nested`.
"""

TensorStructType: TypeAlias = Nested[TensorType]
"""A tensor, or mappings, tuples and lists of tensors at any depth: `{"image": x, "state": (h, c)}`.

Keys may have any type. Every leaf must be a tensor, so for `None` or plain numbers, write `Nested[Leaf]`.
"""
