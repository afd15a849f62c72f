"""Watching torch's calls for `(..., N, 1)` paired with `(..., N)`."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from ._private import modes_in_force, pop_mode, push_mode

# What broadcasts its arguments but has no `pointwise` tag in torch: operators, aliases, and some losses.
_UNTAGGED = frozenset(
    """
    and or xor rdiv rtruediv truediv floordiv rfloordiv mod rmod rpow rand ror rxor iand ior ixor ipow imod ifloordiv
    subtract multiply divide floor_divide true_divide greater greater_equal less less_equal not_equal arctan2 min max
    isclose allclose where masked_fill normal complex polar broadcast_tensors dist cosine_similarity pairwise_distance
    kl_div binary_cross_entropy binary_cross_entropy_with_logits special_xlogy special_xlog1py
    """.split()  # noqa: SIM905
)
# These take scores of shape (N, C) and labels of shape (N,), where C may be 1.
_BY_CLASS = frozenset({"nll_loss", "multi_margin_loss", "ctc_loss", "cosine_embedding_loss"})
_INDEXING = frozenset({"getitem", "setitem", "index_put"})


class Pairing(NamedTuple):
    """A call that pairs a column with a row. `operands` is empty where they are indices or a distribution's."""

    name: str
    column: tuple[int, ...]
    row: tuple[int, ...]
    operands: Sequence[torch.Tensor]

    def __str__(self) -> str:
        entries = next(size for size in reversed(self.row) if size != 1)
        return (
            f"{self.name} pairs shape {self.column} with {self.row}, so each of the {entries} "
            "entries of one meets every entry of the other: write `.squeeze(-1)` on the first. "
            "For an outer product on purpose, give both the same rank, as in `a[:, None] * b[None, :]`"
        )


class PairingWatch(TorchFunctionMode):
    """Reports each pairing in the thread whose stack of modes holds it. Use it inside `methods_watched`."""

    def __init__(self, report: Callable[[Pairing], None]) -> None:
        self.report, self.paused = report, False

    def __torch_function__(
        self, func: Any, types: object, args: tuple[Any, ...] = (), kwargs: Mapping[str, object] | None = None
    ) -> object:
        # Every torch call comes through here, each read of `.shape` too.
        # An operation with a number, or indexing with a single index, pairs nothing.
        may_pair = kwargs or len(args) > 2 or (len(args) == 2 and type(args[1]) not in (int, float, slice))
        watched = may_pair and not (torch.compiler.is_compiling() or self.paused)
        if watched and (name := self.name_of(func)):
            self.check_call(name, args, kwargs or {})
        return func(*args, **kwargs) if kwargs else func(*args)

    @staticmethod
    @cache
    def name_of(func: Callable[..., object]) -> str | None:
        """Return the name of a function whose calls are checked."""
        name = getattr(func, "__name__", "").strip("_").partition(".")[0]
        if name in _UNTAGGED or name in _INDEXING or name.endswith("_loss"):
            return None if name in _BY_CLASS else name
        packet: Any = getattr(torch.ops.aten, name, None)
        forms = packet.overloads() if hasattr(packet, "overloads") else ()
        return name if any(torch.Tag.pointwise in getattr(packet, form).tags for form in forms) else None

    def check_call(self, name: str, args: tuple[Any, ...], kwargs: Mapping[str, object]) -> None:
        if name in _INDEXING:
            if len(args) > 1 and type(args[1]) is tuple:
                self.check("indexing", [shape for index in args[1] if (shape := _index_shape(index))])
            return
        values = (*args, *(value for key, value in kwargs.items() if key not in ("out", "var"))) if kwargs else args
        # Its variance may lack the last axis, which torch then adds.
        values = values[: 2 if name == "gaussian_nll_loss" else None]
        operands = [value for value in values if isinstance(value, torch.Tensor)]
        if len(operands) > 2 or (len(operands) == 2 and operands[0].ndim != operands[1].ndim):
            operands = [operand for operand in operands if not operand.is_nested]
            self.check(name, [tuple(operand.shape) for operand in operands], operands)

    def check(self, name: str, shapes: list[tuple[int, ...]], operands: Sequence[torch.Tensor] = ()) -> None:
        for column, row in permutations(shapes, 2):
            if _is_column_of(column, row):
                return self.report(Pairing(name, column, row, operands))


def _index_shape(index: object) -> tuple[int, ...]:
    """Return the shape of an index of integers. A mask or a slice does not broadcast."""
    if isinstance(index, torch.Tensor):
        return () if index.dtype in (torch.bool, torch.uint8) or index.is_nested else tuple(index.shape)
    if isinstance(index, (range, list)) and all(type(each) is int for each in index):
        return (len(index),)
    return index.shape if isinstance(index, np.ndarray) and index.dtype.kind in "iu" else ()


def _is_column_of(column: tuple[int, ...], row: tuple[int, ...]) -> bool:
    """Tell whether the shapes are `(..., N, 1)` and `(..., N)`, perhaps both with further axes of size 1."""
    while len(row) > 1 and column[-1:] == row[-1:] == (1,):
        column, row = column[:-1], row[:-1]
    return 0 < len(row) < len(column) and column[-1] == 1 < row[-1] and column[-1 - len(row) : -1] == row


def active_watches(modes: list[object]) -> list[PairingWatch]:
    """Return the watches among these modes that are not paused."""
    return [mode for mode in modes if isinstance(mode, PairingWatch) and not mode.paused]


def unwatched(function: Any, /, *args: object, **kwargs: object) -> object:
    """Call one of torch's own functions with no watch on the calls inside it."""
    if not (modes := modes_in_force()):
        return function(*args, **kwargs)
    watches = active_watches(modes)
    # Off the stack, a watch costs nothing. Under another mode it has to stay where it is.
    on_top = bool(watches) and modes[-1] is watches[-1]
    if on_top:
        pop_mode()
    for watch in watches:
        watch.paused = True
    try:
        return function(*args, **kwargs)
    finally:
        for watch in watches:
            watch.paused = False
        if on_top:
            push_mode(watches[-1])
