"""The methods of torch's that a `PairingWatch` cannot judge by the calls inside them."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from typing import Any

import torch
from torch.distributions import Distribution
from torch.optim import Optimizer
from torch.utils.weak import WeakTensorKeyDictionary

from .._support.patching import SharedSetup, family, through
from ._pairing import active_watches, unwatched
from ._private import hooked_step, inside_hooked_step, modes_in_force

# Values that list a distribution's support, which is an outer product on purpose.
_SUPPORTS = WeakTensorKeyDictionary()


def _enumerated(method: Any, *args: object, **kwargs: object) -> object:
    support = method(*args, **kwargs)
    if not torch.compiler.is_compiling():
        _SUPPORTS[support] = True
    return support


def _evaluated(method: Any, distribution: Distribution, *args: Any, **kwargs: Any) -> object:
    """A distribution reshapes a value before it pairs it, so the operations inside would show the wrong pairs."""
    if torch.compiler.is_compiling() or not (modes := modes_in_force()):
        return method(distribution, *args, **kwargs)
    watches = active_watches(modes)
    value = args[0] if args else kwargs.get("value")
    if not watches or not isinstance(value, torch.Tensor) or value.is_nested:
        return method(distribution, *args, **kwargs)
    shape, batch, event = tuple(value.shape), tuple(distribution.batch_shape), tuple(distribution.event_shape)
    for watch in [] if shape == batch + event or value in _SUPPORTS else watches:
        watch.check(method.__name__, [shape[: len(shape) - len(event)], batch])
        watch.check(method.__name__, [shape, batch + event])
    return unwatched(method, distribution, *args, **kwargs)


def _stepped(method: Any, optimizer: Optimizer, *args: object, **kwargs: object) -> object:
    """Most of an update's calls are the optimizer's own, and there is no loss among them unless it has a closure."""
    if args or kwargs or torch.compiler.is_compiling():
        return method(optimizer, *args, **kwargs)
    return unwatched(method, optimizer)


def _cleared(method: Any, /, *args: object, **kwargs: object) -> object:
    """Clearing the gradients makes several calls for each weight, and pairs nothing."""
    return method(*args, **kwargs) if torch.compiler.is_compiling() else unwatched(method, *args, **kwargs)


def _computed_by_numpy(method: Any, tensor: torch.Tensor, array: object, context: Any = None, *_: object) -> object:
    """torch leaves `tensor - array` to NumPy, which names the operation when it hands the result back."""
    if context and not torch.compiler.is_compiling():
        operation, operands, _ = context
        if operation.signature is None:
            for watch in active_watches(modes_in_force()):
                watch.check(operation.__name__, [tuple(getattr(operand, "shape", ())) for operand in operands])
    return method(tensor, array)


_AROUND: dict[type, dict[str, Callable[..., object]]] = {
    Distribution: {"log_prob": _evaluated, "cdf": _evaluated, "icdf": _evaluated, "enumerate_support": _enumerated},
    Optimizer: {"step": _stepped, "zero_grad": _cleared},
    torch.Tensor: {"__array_wrap__": _computed_by_numpy},
}
# A guard may be entered for each update, so the stand-ins are built once.
_stand_in = cache(through)


@cache
def _methods_to_watch() -> list[tuple[type, str, Callable[..., object]]]:
    classes = {cls: base for base in _AROUND for cls in family(base) if cls.__module__.partition(".")[0] == "torch"}
    arounds = ((cls, name, around) for cls, base in classes.items() for name, around in _AROUND[base].items())
    return [(cls, name, around) for cls, name, around in arounds if name in vars(cls)]


def _watch_methods(undo: ExitStack) -> None:
    changes = [(cls, name, vars(cls)[name], around) for cls, name, around in _methods_to_watch()]

    # One callback undoes them all: `patch` adds one for each, which doubles the cost of entering a guard.
    def restore() -> None:
        for cls, name, method, around in changes:
            if vars(cls).get(name) is _stand_in(around, method):
                setattr(cls, name, method)
        _free_hooked_steps({_stand_in(around, method): method for _, name, method, around in changes if name == "step"})

    undo.callback(restore)
    for cls, name, method, around in changes:
        setattr(cls, name, _stand_in(around, method))


def _free_hooked_steps(methods: dict[object, object]) -> None:
    """Take our stand-ins out of the wrappers that torch has put round them meanwhile."""
    for cls in family(Optimizer):
        if method := methods.get(inside_hooked_step(vars(cls).get("step"))):
            type.__setattr__(cls, "step", hooked_step(method))


methods_watched = SharedSetup(_watch_methods)
