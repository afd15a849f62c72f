"""Following a pass through a network: from the first module that is given observations to the outputs of the last."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from math import prod
from typing import Any
from weakref import WeakValueDictionary, ref

import numpy as np
import torch
from torch import Tensor
from torch.distributions import Distribution

from ..._support.sites import user_site
from ...pytorch._private import is_loss, weights_in
from .._dispatch import Listener
from .._events import EnvReset, Event, NetworkCalled, StepStarting, Updated
from .._run import Run
from .._sampler import Sampler
from .acting import Acting
from .arrays import Array, as_array, as_float32
from .clock import LARGEST_WITH_A_CLOCK
from .graph import attach, nearest_notes
from .observations import Observations, Rows, differ, row_hashes
from .outputs import Heads, Output
from .targets import Targets
from .tensors import has_rows, tensors_in

# A loss is computed from the last few passes, and a chain of layers is shorter than this.
_RECENT_OUTPUTS = 32
_LONGEST_CHAIN = 64
# An output at least this wide holds features, which another layer will take, and not actions or values.
_NARROWEST_FEATURES = 8
# The values of a larger output, as for a batch with thousands of actions, are not kept beyond their update.
_MOST_VALUES_KEPT = 2**16


@dataclass(slots=True)
class Entry:
    """What is known as a module is entered. With no rows, nothing inside it needs watching either."""

    rows: Rows | None = None
    inputs: list[Tensor] | None = None
    # The output that this call continues.
    source: Output | None = None


_SKIPPED, AT_AN_UNWATCHED_STEP = Entry(), Entry()


class _Thread(threading.local):
    def __init__(self) -> None:
        # Since the last env step.
        self.recent: deque[Output] = deque(maxlen=_RECENT_OUTPUTS)
        # No module that was given something unknown has run since the last of those.
        self.is_adjacent = False
        self.current: Entry | None = None


class Passes(Listener):
    def __init__(
        self, run: Run, send: Callable[[Event], None], sampler: Sampler, observations: Observations, targets: Targets
    ) -> None:
        self.run, self.send, self.sampler, self.observations, self.targets = run, send, sampler, observations, targets
        self.thread, self.heads = _Thread(), Heads()
        self.acting = Acting(send, observations, self.heads, targets)
        self.first_layers: WeakValueDictionary[int, Any] = WeakValueDictionary()
        # Modules that take a batch and return something else, such as a loss.
        self.to_look_inside: WeakValueDictionary[int, Any] = WeakValueDictionary()

    def on_step_starting(self, event: StepStarting) -> None:
        self.acting.before_step(event)
        self.thread.recent.clear()

    def on_env_reset(self, event: EnvReset) -> None:
        self.acting.forget_unknown()

    def on_updated(self, event: Updated) -> None:
        for output in self.thread.recent:
            is_spent = output.is_trained or not output.has_graph
            if is_spent and output.values is not None and output.values.size > _MOST_VALUES_KEPT:
                output.values = None

    def enter(self, module: Any, arguments: tuple[Any, ...]) -> Entry | None:
        """Say what a module is given. `None` means that the modules inside it are to be looked at instead."""
        self.run.uses_torch = True
        if id(module) in self.to_look_inside:
            return None
        if not (inputs := tensors_in(arguments)):
            return self._enter_with_arrays(module, arguments)
        if is_loss(module):
            return _SKIPPED
        if not self._is_wanted(inputs[0]):
            return AT_AN_UNWATCHED_STEP if self._belongs_to_a_step(inputs[0]) else _SKIPPED
        entry = self._continued_directly(inputs) or self._recognised(module, inputs)
        if entry is None:
            entry = self._continued_indirectly(module, inputs) or self._unknown(inputs)
        elif entry.rows is None:
            return None
        if entry and entry.source and not _can_continue(entry.source, module):
            entry = _SKIPPED
        self.thread.current, self.thread.is_adjacent = entry if entry and entry.rows else None, entry is not None
        return entry

    def _enter_with_arrays(self, module: Any, arguments: tuple[Any, ...]) -> Entry | None:
        """A module may convert NumPy's arrays itself, and have no other module inside it."""
        arrays = [each for each in arguments if type(each) is np.ndarray and each.dtype.kind in "fiu" and each.size]
        if len(arrays) != 1 or not self._is_wanted(arrays[0]):
            return None
        rows = self.observations.find(arrays[0])
        self.thread.current = Entry(rows, []) if rows and rows.is_whole and not rows.is_renamed else None
        return self.thread.current

    def _belongs_to_a_step(self, tensor: Tensor | Array) -> bool:
        """An input that may have one row for each env belongs to a step, and a larger one to an update."""
        shape = tensor.shape
        return len(shape) < 2 or shape[0] <= self.run.most_lanes

    def _is_wanted(self, tensor: Tensor | Array) -> bool:
        if not self._belongs_to_a_step(tensor):
            return self.sampler.is_looking
        # With many envs, a minibatch has no more rows than a step.
        may_be_a_minibatch = self.run.most_lanes > 1 and torch.is_grad_enabled()
        return self.sampler.is_watching_step or (self.sampler.is_looking and may_be_a_minibatch)

    def _continued_directly(self, inputs: list[Tensor]) -> Entry | None:
        for output in reversed(self.thread.recent):
            if output.tensor() is inputs[0]:
                return Entry(output.rows, inputs, output)
        return None

    def _recognised(self, module: Any, inputs: list[Tensor]) -> Entry | None:
        """Return the entry of a module that is given observations, with no rows if it is given two batches of them."""
        candidates = [each for each in inputs if self.observations.may_hold_one(each.shape)]
        found = [(rows, tensor) for tensor in candidates if (rows := self.observations.find(as_array(tensor)))]
        if not found:
            return None
        rows, tensor = found[0] if len(found) == 1 else max(found, key=lambda each: each[0].known())
        if any(differ(rows.observations, other.observations) for other, _ in found):
            return Entry()
        if (rows.is_renamed or not rows.is_whole) and len(rows.observations) <= self.run.most_lanes:
            _keep_content(rows, tensor)
        self.first_layers[id(module)] = module
        return Entry(rows, inputs)

    def _continued_indirectly(self, module: Any, inputs: list[Tensor]) -> Entry | None:
        """Find the output that an input was computed from, as by an activation function."""
        tensor = inputs[0]
        if tensor.grad_fn is None:
            source = self._adjacent_source(tensor) if id(module) not in self.first_layers else None
            return Entry(source.rows, inputs, source) if source else None
        sources = [each for each in nearest_notes(tensor, Output) if has_rows(tensor.shape, each.rows.axes)]
        # One observation's output cannot have become a batch of several rows.
        if tensor.ndim == 2 and len(tensor) > 1:
            sources = [each for each in sources if len(each.rows.observations) > 1]
        if not sources or any(differ(sources[0].rows.observations, each.rows.observations) for each in sources):
            return None
        source = max(sources, key=lambda each: each.width)
        return Entry(source.rows, inputs, source)

    def _adjacent_source(self, tensor: Tensor) -> Output | None:
        """With no graph to follow, go by the order of the calls and by their shapes."""
        recent = self.thread.recent
        if not (self.thread.is_adjacent and recent and has_rows(tensor.shape, (rows := recent[-1].rows).axes)):
            return None
        count = len(rows.observations)
        width = tensor.numel() // count
        if width == rows.size or (count == 1 and tensor.ndim > 1 and tensor.shape[0] > 1):
            return None
        same_pass = [output for output in reversed(recent) if output.rows is rows]
        same_size = next((output for output in same_pass if output.width == width), None)
        return same_size or (recent[-1] if recent[-1].width >= _NARROWEST_FEATURES else None)

    def _unknown(self, inputs: list[Tensor]) -> Entry | None:
        """Track rows that may be the script's own transform of the newest observations. The next step will tell."""
        tensor = max(inputs, key=Tensor.numel) if len(inputs) > 1 and inputs[0].ndim < 2 else inputs[0]
        # A recurrent network may take a time axis of length 1 before the envs.
        has_time_axis = tensor.ndim > 2 and tensor.shape[0] == 1 < tensor.shape[1] == self.run.most_lanes
        axes = tuple(tensor.shape[: 2 if has_time_axis else 1]) if tensor.ndim > 1 else ()
        if (count := prod(axes)) > self.run.most_lanes or tensor.grad_fn is not None:
            return None
        rows = Rows([None] * count, axes, tensor.numel() // count, is_whole=True, is_renamed=True)
        _keep_content(rows, tensor)
        return Entry(rows, inputs)

    def leave(self, module: Any, entry: Entry, result: object) -> None:
        """Track the outputs of a module that `enter` returned an entry for."""
        rows, source, self.thread.current = entry.rows, entry.source, None
        if rows is None or entry.inputs is None:
            return
        tensors = list({id(tensor): tensor for tensor in tensors_in(result)}.values())
        per_row = [tensor for tensor in tensors if has_rows(tensor.shape, rows.axes)]
        # One number for one observation is a value. For a batch, or for several inputs, it is a loss.
        has_several = bool(rows.axes) or len(entry.inputs) > 1
        returns_loss = has_several and any(each.ndim == 0 and each.requires_grad for each in tensors)
        if source is None and (returns_loss or not per_row) and (rows.axes or not rows.known()):
            self.to_look_inside[id(module)] = module
        if not per_row:
            return
        if source:
            source.is_final = _stays_final(source, module)
        site, layers = user_site(), (*source.layers, module) if source else (module,)
        first = result[0] if isinstance(result, (tuple, list)) else result
        input_has_graph = source.input_has_graph if source else any(each.grad_fn is not None for each in entry.inputs)
        for index, tensor in enumerate(per_row):
            width, is_float = tensor.numel() // len(rows.observations), tensor.is_floating_point()
            values = as_array(tensor).reshape(-1, width).copy() if is_float and width in self.run.value_widths else None
            output = Output(
                site=site,
                first_site=source.first_site if source else site,
                head=self.heads.of(layers, index),
                layers=layers,
                rows=rows,
                tensor=ref(tensor),
                width=width,
                values=values,
                gives_action=index == 0 and (isinstance(first, Distribution) or not is_float),
                has_graph=tensor.grad_fn is not None,
                input_has_graph=input_has_graph,
            )
            self._track(output, tensor)
        if self.sampler.is_looking and len(rows.observations) > 1 and torch.is_grad_enabled():
            self.send(NetworkCalled(site, entry.inputs, self.heads.of(layers, 0), per_row[0].grad_fn is not None))

    def _track(self, output: Output, tensor: Tensor) -> None:
        attach(tensor, output)
        self.thread.recent.append(output)
        if is_small := len(output.rows.observations) <= self.run.most_lanes:
            self.acting.add(output)
        first = output.rows.observations[0]
        # A batch with a graph may be about to be trained on, and its values must not replace those of the rollout.
        if not output.has_graph or (is_small and (first is None or first is first.episode.lane.newest)):
            self.targets.values.note(output)


def _can_continue(source: Output, module: Any) -> bool:
    """A network that is applied to its own result, as in imagined rollouts, is no longer at the observation."""
    repeats = any(layer is module for layer in source.layers) and bool(weights_in(module))
    return not repeats and len(source.layers) < _LONGEST_CHAIN


def _stays_final(source: Output, module: Any) -> bool:
    """Tell whether an output that a module takes is still a result: a value or an action may also go into a loss."""
    if source.width >= _NARROWEST_FEATURES or not weights_in(module):
        return False
    return source.is_final if source.looks_like_action(source.lane()) else source.width == 1


def _keep_content(rows: Rows, tensor: Tensor) -> None:
    content = as_float32(as_array(tensor)).reshape(len(rows.observations), -1)
    rows.content, rows.names = content[0, :LARGEST_WITH_A_CLOCK].copy(), row_hashes(content)
