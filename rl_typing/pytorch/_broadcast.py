"""A guard against the broadcast that turns N errors into N x N."""

from collections.abc import Callable, Generator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache
from itertools import permutations
from threading import get_ident
from typing import Any

import torch
from torch.optim.optimizer import register_optimizer_step_post_hook, register_optimizer_step_pre_hook
from torch.overrides import TorchFunctionMode

__all__ = ["strict_broadcast"]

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


def strict_broadcast() -> AbstractContextManager[None]:
    """Raise `ValueError` where an elementwise operation or a loss pairs `(..., N, 1)` with `(..., N)`.

    torch would make that `(..., N, N)` and train on it. Write `with strict_broadcast():` round an update in a test, as
    it slows every torch call. For an outer product on purpose, give both the same rank: `a[:, None] * b[None, :]`.
    """
    return _guarded()


@contextmanager
def _guarded() -> Generator[None, None, None]:
    with ExitStack() as hooks, ExitStack() as guard:
        # The compiler cannot trace the guard, so compiled functions run as plain ones. New in torch 2.6.
        if hasattr(torch.compiler, "set_stance"):
            hooks.enter_context(torch.compiler.set_stance("force_eager"))
        guard.enter_context(_StrictBroadcast())
        place = _place()
        paused_for: list[object] = []

        # Most of an update's calls are the optimizer's own, and there is no loss among them unless it has a closure.
        def pause(optimizer: object, args: tuple[object, ...], kwargs: Mapping[str, object]) -> None:
            if len(args) == 1 and not kwargs and not paused_for and _place() == place:
                guard.close()
                paused_for.append(optimizer)

        def resume(optimizer: object, args: object, kwargs: object) -> None:
            if optimizer in paused_for:
                paused_for.clear()
                guard.enter_context(_StrictBroadcast())

        hooks.callback(register_optimizer_step_pre_hook(pause).remove)
        hooks.callback(register_optimizer_step_post_hook(resume).remove)
        yield


def _place() -> tuple[int, int]:
    """Return the thread and the height of its stack of modes, of which only the top one may be taken off."""
    return get_ident(), torch._C._len_torch_function_stack()


class _StrictBroadcast(TorchFunctionMode):
    def __torch_function__(
        self, func: Any, types: object, args: tuple[object, ...] = (), kwargs: Mapping[str, object] | None = None
    ) -> object:
        # Every torch call comes through here, each read of `.shape` too.
        if kwargs:
            if _broadcasts(func):
                _check(func, (*args, *[value for name, value in kwargs.items() if name != "out"]))
            return func(*args, **kwargs)
        if len(args) > 1 and _broadcasts(func):
            _check(func, args)
        return func(*args)


@cache
def _broadcasts(func: Callable[..., object]) -> bool:
    name = getattr(func, "__name__", "").strip("_").partition(".")[0]
    if name in _UNTAGGED or name.endswith("_loss"):
        return name not in _BY_CLASS
    packet: Any = getattr(torch.ops.aten, name, None)
    forms = packet.overloads() if hasattr(packet, "overloads") else ()
    return any(torch.Tag.pointwise in getattr(packet, form).tags for form in forms)


def _check(func: Callable[..., object], arguments: tuple[object, ...]) -> None:
    tensors = [value for value in arguments if isinstance(value, torch.Tensor)]
    if len(tensors) < 2 or (len(tensors) == 2 and tensors[0].ndim == tensors[1].ndim):
        return
    shapes = [tuple(tensor.shape) for tensor in tensors if not tensor.is_nested]
    _check_shapes(func, shapes)
    # `Categorical.log_prob` gives its actions one more axis, and then pairs them with the logits.
    if func is torch.broadcast_tensors and tensors[0].dtype is torch.int64 and shapes and shapes[0][-2:] == (1, 1):
        _check_shapes(torch.distributions.Categorical.log_prob, [shape[:-1] for shape in shapes])


def _check_shapes(func: Callable[..., object], shapes: list[tuple[int, ...]]) -> None:
    for column, row in permutations(shapes, 2):
        if 0 < len(row) < len(column) and column[-1] == 1 < row[-1] and column[-1 - len(row) : -1] == row:
            raise ValueError(
                f"{func.__name__.strip('_')} pairs shape {column} with {row}, so each of the {row[-1]} "
                "entries of one meets every entry of the other: write `.squeeze(-1)` on the first. "
                "For an outer product on purpose, give both the same rank, as in `a[:, None] * b[None, :]`"
            )
