"""torch: calls of modules, distributions, backward passes and optimizers."""

import threading
from collections.abc import Callable
from typing import Any, ClassVar
from weakref import WeakSet

import torch
from torch import Tensor, nn
from torch.distributions import Categorical, Distribution
from torch.optim import Optimizer
from torch.optim.optimizer import register_optimizer_step_post_hook, register_optimizer_step_pre_hook

from ..._support.patching import patch, surround, surround_all
from ..._support.sites import user_site
from ...pytorch._pairing import unwatched
from ...pytorch._private import is_capturing, is_tracing, no_modes, optimizers_stepping
from ...pytorch._watched_methods import methods_watched
from .._events import BackwardFinished, BackwardStarting, LogitsGiven, OptimizerBuilt, Sampled, Updated, UpdateStarting
from .._networks import has_gradient
from .._sampler import current_place
from .._track.arrays import as_array, rounding_of
from .._track.backward import Backward, Backwards
from .._track.graph import note_hook
from .._track.passes import AT_AN_UNWATCHED_STEP, Entry, Passes
from .._track.tensors import tensors_in
from . import Context
from .shapes import ShapeWatch

Method = Callable[..., Any]

# With any mode in force, these leave their fast path, which rounds differently.
_FAST_PATHS = (nn.MultiheadAttention, nn.TransformerEncoder, nn.TransformerEncoderLayer)


class _Thread(threading.local):
    """Where a thread is. Of calls that nest, only the outermost is watched."""

    in_network = False
    in_distribution = False
    in_backward = False


class TorchWatcher:
    active: ClassVar["TorchWatcher | None"] = None

    def __init__(self, context: Context) -> None:
        self.context, self.run, self.send, self.thread = context, context.run, context.dispatcher.send, _Thread()
        self.networks = context.dispatcher.guard("the watch on networks")
        self.distributions = context.dispatcher.guard("the watch on distributions")
        self.updates = context.dispatcher.guard("the watch on updates")
        self.sampler = context.sampler
        self.passes = Passes(self.run, self.send, self.sampler, context.observations, context.targets)
        self.shapes = ShapeWatch(context, self.can_look)
        self.backwards = Backwards(self.run, context.dispatcher, self.passes, context.targets)
        # That an optimizer never has a gradient takes all its steps to prove. These have had one.
        self.with_gradient: WeakSet[Optimizer] = WeakSet()
        # The order matters: the sampler hears what acted before it chooses, and the watch on shapes obeys its choice.
        context.dispatcher.add(self.passes, self.networks.name)
        context.dispatcher.add(self.sampler, self.updates.name)
        context.dispatcher.add(self.shapes, self.shapes.guard.name)

    def can_look(self) -> bool:
        """Tell whether tensors hold real values that may be read now."""
        if is_capturing():
            self.run.uses_torch = self.run.met_cuda_graph = True
            return False
        return not is_tracing() and self.context.thread.env is None

    def watch_call(self, call: Method, args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
        """Call a module, which is the first of `args`, and track its outputs if it is given observations."""
        entry = None
        if self.networks.is_on and not self.thread.in_backward and self.can_look():
            with self.networks:
                with no_modes():
                    entry = self.passes.enter(args[0], (*args[1:], *kwargs.values()))
                self.shapes.settle()
        if entry is None:
            return self.run_call(call, args, kwargs)
        is_routine = self.shapes.is_on_stack and self.acts_as_before(args[0], entry)
        self.thread.in_network = True
        try:
            result = self.shapes.call_without(call, args, kwargs) if is_routine else self.run_call(call, args, kwargs)
        finally:
            self.thread.in_network = False
        if entry.rows:
            with self.networks, no_modes():
                self.passes.leave(args[0], entry, result)
        return result

    def acts_as_before(self, module: nn.Module, entry: Entry) -> bool:
        """Tell whether the shapes inside this call have been seen, in the steps that were looked into."""
        has_one_row = entry.rows is not None and len(entry.rows.observations) == 1
        is_between_looks = entry is AT_AN_UNWATCHED_STEP or (has_one_row and not self.sampler.is_looking_at_step)
        return is_between_looks and self.passes.heads.has_acted(module)

    def run_call(self, call: Method, args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
        if self.shapes.is_on_stack and isinstance(args[0], _FAST_PATHS):
            return self.shapes.call_without(call, args, kwargs)
        return call(*args, **kwargs)

    def count_update(self, optimizer: Optimizer) -> None:
        was_followed, saw_shapes = self.follows_updates(), self.shapes.has_seen_whole_update()
        self.sampler.count_update(optimizer)
        is_followed = self.sampler.was_looking or self.sampler.is_due
        if was_followed or is_followed or optimizer not in self.with_gradient:
            with no_modes():
                self.send(Updated(user_site(), optimizer, saw_shapes, is_followed))
                if optimizer not in self.with_gradient and has_gradient(optimizer):
                    self.with_gradient.add(optimizer)
        self.shapes.settle()

    def follows_updates(self) -> bool:
        """What an update that was looked into has left behind shows only in the next one."""
        return self.sampler.is_looking or self.sampler.was_looking


def _watcher() -> TorchWatcher | None:
    watcher = TorchWatcher.active if Context.active and not torch.compiler.is_compiling() else None
    return watcher if watcher and watcher.can_look() else None


def _watched_call(watcher: TorchWatcher, plain_call: Method) -> Method:
    """Return the stand-in for `Module.__call__`. Every layer comes through it, so most calls leave at once."""
    context, sampler, shapes, thread = watcher.context, watcher.sampler, watcher.shapes, watcher.thread

    def call(*args: Any, **kwargs: Any) -> object:
        # The watch on shapes cannot leave the stack inside an optimizer's step, so it does at the next call.
        is_wanted = shapes.is_on_stack or ((sampler.is_looking or sampler.is_watching_step) and not thread.in_network)
        if is_wanted and Context.active is context and not torch.compiler.is_compiling():
            if not thread.in_network:
                return watcher.watch_call(plain_call, args, kwargs)
            if isinstance(args[0], _FAST_PATHS):
                return watcher.run_call(plain_call, args, kwargs)
        return plain_call(*args, **kwargs)

    return call


def _backward(method: Method, tensors: Any, grad_tensors: Any = None, *args: Any, **kwargs: Any) -> object:
    watcher = _watcher()
    # Under a mode, and under reentrant checkpointing, `backward` calls itself.
    if watcher is None or watcher.thread.in_backward or not watcher.updates.is_on:
        return method(tensors, grad_tensors, *args, **kwargs)
    with watcher.updates:
        watcher.run.backward_passes += 1
        watcher.sampler.count_backward(current_place())
        watcher.passes.acting.before_backward()
    if not watcher.follows_updates():
        return method(tensors, grad_tensors, *args, **kwargs)
    backward: Backward | None = None
    watcher.thread.in_backward = watcher.run.uses_torch = True
    try:
        with watcher.updates, no_modes():
            site = user_site()
            watcher.send(BackwardStarting(site))
            backward = watcher.backwards.start(site, tensors) if watcher.sampler.is_looking else None
        if backward:
            with watcher.updates.without_lock(), no_modes():
                watcher.backwards.read_targets(backward, grad_tensors)
                watcher.backwards.add_hooks(backward)
        result = method(tensors, grad_tensors, *args, **kwargs)
    finally:
        watcher.thread.in_backward = False
        if backward:
            backward.remove_hooks()
    if watcher.updates.is_on:
        with watcher.updates, no_modes():
            watcher.send(BackwardFinished(site))
            watcher.backwards.finish(backward)
    return result


def _add_hook(method: Method, tensor: Tensor, /, *args: object, **kwargs: object) -> object:
    result = method(tensor, *args, **kwargs)
    if watcher := _watcher():
        with watcher.updates, no_modes():
            note_hook(tensor)
    return result


def _pack_saved_tensors(method: Method, /, *args: object) -> object:
    if watcher := _watcher():
        watcher.backwards.may_recompute = True
    return method(*args)


def _build_optimizer(method: Method, optimizer: Optimizer, /, *args: object, **kwargs: object) -> None:
    method(optimizer, *args, **kwargs)
    if watcher := _watcher():
        with watcher.updates:
            watcher.send(OptimizerBuilt(user_site(), optimizer))


def _before_update(optimizer: Optimizer, *_: object) -> None:
    is_wanted = TorchWatcher.active and TorchWatcher.active.follows_updates()
    if is_wanted and (watcher := _watcher()) and watcher.updates.is_on:
        with watcher.updates, no_modes():
            if not any(outer is optimizer for outer in optimizers_stepping()[1:]):
                watcher.send(UpdateStarting(user_site(), optimizer))


def _after_update(optimizer: Optimizer, *_: object) -> None:
    if (watcher := _watcher()) and watcher.updates.is_on:
        with watcher.updates:
            # A step may call its base class's, or that of an optimizer which it wraps. All that is one update.
            outer = optimizers_stepping()[1:]
            if any(each is optimizer for each in outer):
                return
            watcher.run.updates += not outer
            watcher.count_update(optimizer)
            for callback in watcher.context.after_each_update:
                callback()


def _looking_at_distributions() -> TorchWatcher | None:
    context = Context.active
    watcher = _watcher() if context and context.sampler.is_looking else None
    if watcher is None or watcher.thread.in_distribution or not watcher.distributions.is_on:
        return None
    # Otherwise it only chooses the action for a step that is not watched.
    passes = watcher.passes.thread
    is_wanted = torch.is_grad_enabled() or watcher.sampler.is_watching_step or passes.recent or passes.current
    return watcher if is_wanted else None


def _outermost(watcher: TorchWatcher, method: Method, /, *args: object, **kwargs: object) -> Any:
    watcher.thread.in_distribution = True
    try:
        return method(*args, **kwargs)
    finally:
        watcher.thread.in_distribution = False


def _sample(method: Method, distribution: Distribution, /, *args: object, **kwargs: object) -> object:
    if not (watcher := _looking_at_distributions()):
        return method(distribution, *args, **kwargs)
    if type(distribution) is Categorical:
        return unwatched(method, distribution, *args, **kwargs)  # It has one parameter, so there is nothing to pair.
    result = _outermost(watcher, method, distribution, *args, **kwargs)
    if torch.is_grad_enabled():
        with watcher.distributions, no_modes():
            needs_gradient = any(tensor.requires_grad for tensor in tensors_in(distribution))
            if distribution.has_rsample and needs_gradient and tensors_in(result):
                watcher.send(Sampled(user_site(), result, result.requires_grad))
    return result


def _log_prob(method: Method, distribution: Distribution, /, *args: object, **kwargs: object) -> object:
    # With no gradient, only a continuous action's matters, since a soft target holds it.
    is_wanted = torch.is_grad_enabled() or distribution.has_rsample
    if not (is_wanted and (watcher := _looking_at_distributions())):
        return method(distribution, *args, **kwargs)
    result = _outermost(watcher, method, distribution, *args, **kwargs)
    with watcher.distributions, no_modes():
        watcher.backwards.note_log_prob(distribution, args[0] if args else kwargs.get("value"), result)
    return result


def _entropy(method: Method, distribution: Distribution, /, *args: object, **kwargs: object) -> object:
    if not (torch.is_grad_enabled() and (watcher := _looking_at_distributions())):
        return method(distribution, *args, **kwargs)
    result = _outermost(watcher, method, distribution, *args, **kwargs)
    with watcher.distributions, no_modes():
        watcher.backwards.note_entropy(result)
    return result


def _build_categorical(method: Method, distribution: Any, /, *args: object, **kwargs: object) -> None:
    if not (watcher := _looking_at_distributions()):
        method(distribution, *args, **kwargs)
        return
    unwatched(method, distribution, *args, **kwargs)
    with watcher.distributions, no_modes():
        for logits in tensors_in(kwargs.get("logits", args[1:2])):
            watcher.send(LogitsGiven(user_site(), as_array(logits), rounding_of(as_array(logits))))


def watch(context: Context, library: str) -> None:
    undo = context.undo
    watcher = TorchWatcher(context)
    patch(undo, TorchWatcher, "active", watcher)
    undo.enter_context(methods_watched)
    patch(undo, nn.Module, "__call__", _watched_call(watcher, nn.Module.__call__))
    surround(undo, torch.autograd, "backward", _backward)
    surround(undo, Tensor, "register_hook", _add_hook)
    surround(undo, Tensor, "retain_grad", _add_hook)
    surround(undo, torch.autograd.graph.saved_tensors_hooks, "__enter__", _pack_saved_tensors)
    surround(undo, Categorical, "__init__", _build_categorical)
    surround_all(undo, Distribution, sample=_sample, rsample=_sample, log_prob=_log_prob, entropy=_entropy)
    surround(undo, Optimizer, "__init__", _build_optimizer)
    undo.callback(register_optimizer_step_pre_hook(_before_update).remove)
    undo.callback(register_optimizer_step_post_hook(_after_update).remove)
    undo.callback(watcher.shapes.remove)
    watcher.shapes.settle()
