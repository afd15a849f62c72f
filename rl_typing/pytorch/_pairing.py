"""Watching torch's calls for `(..., N, 1)` paired with `(..., N)`."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import cache
from itertools import permutations
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.distributions import Distribution
from torch.overrides import TorchFunctionMode
from torch.utils.weak import WeakTensorKeyDictionary

from .._support.patching import family, through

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
# Values that list a distribution's support, which is an outer product on purpose.
_SUPPORTS = WeakTensorKeyDictionary()


class Pairing(NamedTuple):
    """A call that pairs a column with a row. `operands` is empty where they are indices or a distribution's."""

    name: str
    column: tuple[int, ...]
    row: tuple[int, ...]
    operands: Sequence[torch.Tensor]

    def __str__(self) -> str:
        return (
            f"{self.name} pairs shape {self.column} with {self.row}, so each of the {self.row[-1]} "
            "entries of one meets every entry of the other: write `.squeeze(-1)` on the first. "
            "For an outer product on purpose, give both the same rank, as in `a[:, None] * b[None, :]`"
        )


class PairingWatch(TorchFunctionMode):
    """Reports each pairing in the thread whose stack of modes holds it. Use it inside `distributions_watched`."""

    def __init__(self, report: Callable[[Pairing], None]) -> None:
        self.report, self.inside_torch = report, False

    def __torch_function__(
        self, func: Any, types: object, args: tuple[Any, ...] = (), kwargs: Mapping[str, object] | None = None
    ) -> object:
        # Every torch call comes through here, each read of `.shape` too.
        watched = (kwargs or len(args) > 1) and not (torch.compiler.is_compiling() or self.inside_torch)
        if watched and (name := _broadcasting_name(func)):
            self.check_call(name, args, kwargs or {})
        return func(*args, **kwargs) if kwargs else func(*args)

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
            paired = 0 < len(row) < len(column) and column[-1] == 1 < row[-1] and column[-1 - len(row) : -1] == row
            if paired:
                return self.report(Pairing(name, column, row, operands))


@cache
def _broadcasting_name(func: Callable[..., object]) -> str | None:
    name = getattr(func, "__name__", "").strip("_").partition(".")[0]
    if name in _UNTAGGED or name in _INDEXING or name.endswith("_loss"):
        return None if name in _BY_CLASS else name
    packet: Any = getattr(torch.ops.aten, name, None)
    forms = packet.overloads() if hasattr(packet, "overloads") else ()
    return name if any(torch.Tag.pointwise in getattr(packet, form).tags for form in forms) else None


def modes_in_force() -> list[object]:
    """Return this thread's stack of modes, the innermost last."""
    return [*map(torch._C._get_function_stack_at, range(torch._C._len_torch_function_stack()))]


def _index_shape(index: object) -> tuple[int, ...]:
    """Return the shape of an index of integers. A mask or a slice does not broadcast."""
    if isinstance(index, torch.Tensor):
        return () if index.dtype in (torch.bool, torch.uint8) or index.is_nested else tuple(index.shape)
    if isinstance(index, (range, list)) and all(type(each) is int for each in index):
        return (len(index),)
    return index.shape if isinstance(index, np.ndarray) and index.dtype.kind in "iu" else ()


class Shared:
    """What threads share: the first to enter sets it up, and the last to leave undoes it."""

    def __init__(self, set_up: Callable[[ExitStack], object]) -> None:
        self.set_up, self.undo, self.users, self.lock = set_up, ExitStack(), 0, Lock()

    def __enter__(self) -> None:
        with self.lock:
            if not self.users:
                self.set_up(self.undo)
            self.users += 1

    def __exit__(self, *error: object) -> None:
        with self.lock:
            self.users -= 1
            if not self.users:
                self.undo.close()


# Their methods reshape a value before they pair it, so the operations inside would show the wrong pairs.
def _watch_distributions(undo: ExitStack) -> None:
    # One callback undoes them all: `patch` adds one for each, which doubles the cost of entering a guard.
    def put(methods: list[object]) -> None:
        for (cls, name), method in zip(_methods_to_watch(), methods, strict=True):
            setattr(cls, name, method)

    undo.callback(put, [vars(cls)[name] for cls, name in _methods_to_watch()])
    put([_through(_AROUND[name], vars(cls)[name]) for cls, name in _methods_to_watch()])


@cache
def _methods_to_watch() -> list[tuple[type, str]]:
    classes = {cls for cls in family(Distribution) if cls.__module__.startswith("torch.")}
    return [(cls, name) for cls in classes for name in _AROUND if name in vars(cls)]


# A guard may be entered for each update, so the stand-ins are built once.
_through = cache(through)

distributions_watched = Shared(_watch_distributions)


def _enumerated(method: Any, *args: object, **kwargs: object) -> object:
    support = method(*args, **kwargs)
    if not torch.compiler.is_compiling():
        _SUPPORTS[support] = True
    return support


def _watching(modes: list[object]) -> list[PairingWatch]:
    return [mode for mode in modes if isinstance(mode, PairingWatch) and not mode.inside_torch]


def _evaluated(method: Any, distribution: Distribution, *args: Any, **kwargs: Any) -> object:
    watches = [] if torch.compiler.is_compiling() else _watching(modes_in_force())
    value = args[0] if args else kwargs.get("value")
    if not watches or not isinstance(value, torch.Tensor) or value.is_nested:
        return method(distribution, *args, **kwargs)
    batch, event = tuple(distribution.batch_shape), tuple(distribution.event_shape)
    for watch in [] if value in _SUPPORTS else watches:
        watch.check(method.__name__, [tuple(value.shape[: value.ndim - len(event)]), batch])
        watch.check(method.__name__, [tuple(value.shape), batch + event])
    return unwatched(method, distribution, *args, **kwargs)


def unwatched(function: Any, /, *args: object, **kwargs: object) -> object:
    """Call one of torch's own functions with no watch on the calls inside it."""
    modes = modes_in_force()
    watches = _watching(modes)
    # Off the stack, a watch costs nothing. Under another mode it has to stay where it is.
    on_top = bool(watches) and modes[-1] is watches[-1]
    if on_top:
        torch._C._pop_torch_function_stack()
    for watch in watches:
        watch.inside_torch = True
    try:
        return function(*args, **kwargs)
    finally:
        for watch in watches:
            watch.inside_torch = False
        if on_top:
            torch._C._push_on_torch_function_stack(watches[-1])


_AROUND: dict[str, Callable[..., object]] = {
    "log_prob": _evaluated,
    "cdf": _evaluated,
    "icdf": _evaluated,
    "enumerate_support": _enumerated,
}
