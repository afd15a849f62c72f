"""Watching torch: outermost calls of modules, backward passes, optimizers and distributions."""

import threading
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from math import prod
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.compiler import is_compiling
from torch.distributions import Categorical, Distribution
from torch.optim.optimizer import register_optimizer_step_post_hook, register_optimizer_step_pre_hook

from .._support.patching import patch, surround, surround_all
from ..pytorch._pairing import Pairing, PairingWatch, unwatched
from ..pytorch._private import modes_in_force
from ..pytorch._watched_methods import methods_watched
from ._fingerprints import as_array, recognised
from ._record import Backward, Call, Record, Watcher, user_site

# A loop repeats itself, so all its first updates are looked into, then one in 7, and then one in 23. Primes meet every
# phase of a loop. The watch for broadcasts slows every torch call, so it ends with the second stretch.
_FIRST_UPDATES, _EARLY_UPDATES = 16, 200
# With any mode in force, these leave their fast path, which rounds differently.
_FAST_PATHS = (nn.MultiheadAttention, nn.TransformerEncoder, nn.TransformerEncoderLayer)


class _Thread(threading.local):
    inside = False


class _Torch(Watcher):
    active: "_Torch | None" = None
    plain_call: Any = None

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.thread, self.home = _Thread(), threading.get_ident()
        self.recent: deque[tuple[Call, list[Any], tuple[int, ...]]] = deque(maxlen=32)
        self.reached: deque[Call] = deque(maxlen=4096)
        self.log_probs: deque[Any] = deque(maxlen=4096)
        self.shapes, self.has_mode = PairingWatch(self.paired), False
        self.steps, self.in_backward = 0, False

    def called(self, module: nn.Module, inputs: list[Tensor], result: object, grad_enabled: bool) -> None:
        if self.steps != self.record.steps:
            self.steps = self.record.steps
            self.recent.clear()
        call, outputs, axes = Call(module, user_site(), [], inputs, grad_enabled), list(_tensors(result)), None
        # A head that is called on its own takes over the rows of its trunk.
        trunks = (each for each in self.recent if inputs and any(inputs[0] is output for output in each[1]))
        if trunk := next(trunks, None):
            call.rows, call.whole, call.mixed, axes = trunk[0].rows, trunk[0].whole, trunk[0].mixed, trunk[2]
        elif found := [each for tensor in inputs if (each := recognised(self.record, tensor))]:
            if len(found) > 1:
                found.sort(key=lambda each: -sum(map(bool, each[0])))
                pairs = (pair for each in found[1:] for pair in zip(found[0][0], each[0], strict=False))
                call.mixed = any(one and other and one is not other for one, other in pairs)
            call.rows, axes, call.whole = found[0]
        axes = tuple(inputs[0].shape[:-1]) if axes is None and inputs else axes or ()
        call.count = prod(axes)
        outputs = [output for output in outputs if output.shape[: len(axes)] == axes and output.numel()]
        if outputs:
            first = result[0] if isinstance(result, (tuple, list)) else result
            is_action = isinstance(first, Distribution) or not outputs[0].is_floating_point()
            call.width = 0 if is_action else outputs[0].numel() // call.count
        for output in {id(output): output for output in outputs if output.grad_fn is not None}.values():
            call.needs_grad = True
            output.register_hook(partial(self.reach, call))
        self.recent.append((call, outputs, axes))
        self.record.tell("called", call)
        call.inputs = []  # The hooks would keep them, and their graphs, alive.

    def reach(self, call: Call, gradient: Tensor | None) -> None:
        if self.active is self and self.in_backward and gradient is not None:
            with self, torch._C.DisableTorchFunction():
                rows = as_array(gradient).reshape(call.count, -1)
                if call.gradient is None:
                    self.reached.append(call)
                call.gradient = [*(call.gradient or ()), rows]

    def after_backward(self) -> None:
        self.record.tell("differentiated")
        if not (self.record.looking or self.reached):
            return
        for call in self.reached:
            call.gradient = np.concatenate(call.gradient, 1)
            for episode in {seen.episode for seen in call.trained()}:
                episode.note_training()
        without = [call for call, _, _ in self.recent if call.gradient is None]
        self.record.tell("backward", Backward([*without, *self.reached], list(self.log_probs)))
        for call in self.reached:
            call.gradient = None
        for held in (self.recent, self.reached, self.log_probs):
            held.clear()

    def paired(self, pairing: Pairing) -> None:
        with self:
            self.record.tell("paired", pairing, user_site())

    def before_update(self, optimizer: object, *_: object) -> None:
        self.watch_shapes(False)
        with self:
            self.record.tell("updating", optimizer)

    def after_update(self, optimizer: object, *_: object) -> None:
        count = self.record.updates = self.record.updates + 1
        self.record.looking = count < _FIRST_UPDATES or count % (7 if count < _EARLY_UPDATES else 23) == 0
        with self:
            self.record.tell("updated", optimizer)
        self.watch_shapes(self.record.looking and count < _EARLY_UPDATES)

    def watch_shapes(self, wanted: bool) -> None:
        """Put the mode under the script's own, whose blocks each take off the top one, or take it out."""
        if wanted == self.has_mode or threading.get_ident() != self.home or is_compiling():
            return
        self.has_mode, modes = wanted, modes_in_force()
        for _ in modes:
            torch._C._pop_torch_function_stack()
        # The mode of `set_default_device` insists on being the lowest.
        lowest = [mode for mode in modes[:1] if type(mode).__name__ == "DeviceContext"]
        for mode in [*lowest, *[self.shapes] * wanted, *(m for m in modes[len(lowest) :] if m is not self.shapes)]:
            torch._C._push_on_torch_function_stack(mode)


def _tensors(value: object, depth: int = 0) -> Iterator[Any]:
    """Yield the plain tensors in arguments or results, with the parameters of a distribution."""
    if type(value) is Tensor:
        if value.layout is torch.strided and not (value.is_nested or value.is_meta or value.is_complex()):
            yield from [] if torch._C._functorch.is_functorch_wrapped_tensor(value) else [value]
    elif depth < 4 and isinstance(value, (Distribution, Mapping, tuple, list)):
        parts = vars(value) if isinstance(value, Distribution) else value
        for part in parts.values() if isinstance(parts, Mapping) else parts:
            yield from _tensors(part, depth + 1)


def _looking() -> _Torch | None:
    watcher = None if is_compiling() else _Torch.active
    return watcher if watcher and watcher.record.looking and not torch._C._is_tracing() else None


def _call(module: nn.Module, /, *args: object, **kwargs: object) -> object:
    # Every layer comes through here, so this takes the place of `__call__` itself, and most calls leave at once.
    if is_compiling() or (watcher := _Torch.active) is None or not watcher.record.looking or torch._C._is_tracing():
        return _Torch.plain_call(module, *args, **kwargs)
    inside, watcher.thread.inside = watcher.thread.inside, True
    try:
        if watcher.has_mode and isinstance(module, _FAST_PATHS) and modes_in_force() == [watcher.shapes]:
            with torch._C.DisableTorchFunction():
                result = _Torch.plain_call(module, *args, **kwargs)
        else:
            result = _Torch.plain_call(module, *args, **kwargs)
    finally:
        watcher.thread.inside = inside
    if not inside:
        watcher.record.uses_torch = True
        with watcher, torch._C.DisableTorchFunction():
            watcher.called(module, list(_tensors((*args, kwargs) if kwargs else args)), result, torch.is_grad_enabled())
    return result


def _backward(method: Any, loss: Tensor, /, *args: object, **kwargs: object) -> object:
    # Under a mode, `backward` calls itself again.
    if is_compiling() or (watcher := _Torch.active) is None or watcher.in_backward:
        return method(loss, *args, **kwargs)
    with watcher, torch._C.DisableTorchFunction():
        watcher.record.uses_torch = True
        watcher.record.tell("differentiating")
    watcher.in_backward = True
    try:
        result = method(loss, *args, **kwargs)
    finally:
        watcher.in_backward = False
    with watcher, torch._C.DisableTorchFunction():
        watcher.after_backward()
    return result


def _sample(method: Any, distribution: Distribution, /, *args: object, **kwargs: object) -> object:
    if not (watcher := _looking()):
        return method(distribution, *args, **kwargs)
    own = type(distribution) is Categorical
    result = unwatched(method, distribution, *args, **kwargs) if own else method(distribution, *args, **kwargs)
    if distribution.has_rsample and torch.is_grad_enabled():
        with watcher, torch._C.DisableTorchFunction():
            if any(tensor.requires_grad for tensor in _tensors(distribution)) and list(_tensors(result)):
                watcher.record.tell("sampled", result, user_site())
    return result


def _log_prob(method: Any, /, *args: object, **kwargs: object) -> object:
    result = method(*args, **kwargs)
    if (watcher := _looking()) and list(_tensors(result)) and result.grad_fn is not None:
        result.register_hook(lambda gradient: None if gradient is None else watcher.log_probs.append(gradient))
    return result


def _categorical(method: Any, distribution: Any, /, *args: object, **kwargs: object) -> None:
    if not (watcher := _looking()):
        method(distribution, *args, **kwargs)
        return
    unwatched(method, distribution, *args, **kwargs)  # It has one parameter, so there is nothing to pair.
    with watcher, torch._C.DisableTorchFunction():
        for logits in _tensors(kwargs.get("logits", args[1:2])):
            watcher.record.tell("given_logits", as_array(logits), user_site())


def watch_torch(record: Record, undo: ExitStack) -> None:
    patch(undo, _Torch, "active", watcher := _Torch(record))
    undo.enter_context(methods_watched)
    _Torch.plain_call = nn.Module.__call__
    patch(undo, nn.Module, "__call__", _call)
    surround(undo, Tensor, "backward", _backward)
    surround(undo, Categorical, "__init__", _categorical)
    surround_all(undo, Distribution, sample=_sample, log_prob=_log_prob)
    undo.callback(register_optimizer_step_pre_hook(watcher.before_update).remove)
    undo.callback(register_optimizer_step_post_hook(watcher.after_update).remove)
    undo.callback(watcher.watch_shapes, False)
    watcher.watch_shapes(True)
