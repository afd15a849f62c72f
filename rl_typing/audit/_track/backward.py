"""Looking into one backward pass: which passes it reaches, with what gradient, and toward what target."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from weakref import ref

import numpy as np
from torch import Tensor
from torch.utils.hooks import RemovableHandle

from ..._support.sites import Site, user_site
from ...pytorch._private import no_modes
from .._dispatch import Dispatcher
from .._events import Differentiated, Pass, PolicyTerm
from .._records import Run
from .arrays import Array, as_array, as_float32
from .curvature import Reading, read
from .graph import Graph, Noted, attach, is_silent, nearest_notes
from .observations import Rows
from .outputs import Output
from .passes import Passes
from .targets import Targets
from .tensors import has_rows, tensors_in

# Of a wider output, such as a decoder's image, only the size of each row's gradient is kept.
_WIDEST_GRADIENT = 1024
# The operations that make a loss a classifier's and not a regression.
_CLASSIFYING = re.compile("BinaryCross|(Log)?Sigmoid|Softplus|Log(sum|add)exp|(Log)?Softmax|Exp(?!and)|Log1P")


@dataclass(eq=False, slots=True)
class _Term:
    """The note on the result of `log_prob` or `entropy`."""

    site: Site
    is_entropy: bool = False
    rows: Rows | None = None
    actions: Sequence[float] = ()


@dataclass
class Backward:
    """A backward pass that is being looked into."""

    site: Site
    losses: list[Tensor]
    outputs: list[Noted]
    terms: list[Noted]
    classified: set[Output]
    # The outputs whose targets are to be read.
    values: list[Noted] = field(default_factory=list)
    reading: Reading = field(default_factory=Reading)
    gradients: dict[object, Array] = field(default_factory=dict)
    hooks: list[RemovableHandle] = field(default_factory=list)

    def log_probs(self) -> list[Noted]:
        return [each for each in self.terms if not each.note.is_entropy]

    def remove_hooks(self) -> None:
        for hook in self.hooks:
            hook.remove()


class Backwards:
    def __init__(self, run: Run, dispatcher: Dispatcher, passes: Passes, targets: Targets) -> None:
        self.run, self.send, self.passes, self.targets = run, dispatcher.send, passes, targets
        self.gradient_guard = dispatcher.guard("the watch on gradients")
        self.reading_guard = dispatcher.guard("the reading of targets")
        # Under checkpointing, a backward pass of ours could run the script's forward code again.
        self.may_recompute = False

    def note_log_prob(self, distribution: object, action: object, result: object) -> None:
        for tensor in tensors_in(result):
            term, rows = _Term(user_site()), self._rows_of(distribution)
            if tensor.grad_fn is not None and rows and has_rows(tensor.shape, rows.axes):
                count = len(rows.observations)
                if count > 1 or tensor.ndim < 2 or len(tensor) == 1:
                    term.rows = rows
                for each in tensors_in(action) if term.rows else ():
                    if has_rows(each.shape, rows.axes):
                        term.actions = as_float32(as_array(each)).reshape(count, -1)[:, 0].tolist()
            attach(tensor, term)

    def _rows_of(self, distribution: object) -> Rows | None:
        if entry := self.passes.thread.current:
            return entry.rows
        parameters = (tensor for tensor in tensors_in(distribution) if tensor.grad_fn is not None)
        return next((output.rows for tensor in parameters for output in nearest_notes(tensor, Output)), None)

    def note_entropy(self, result: object) -> None:
        for tensor in tensors_in(result):
            attach(tensor, _Term(user_site(), is_entropy=True))

    def start(self, site: Site, tensors: Any) -> Backward | None:
        """Find what the script's own backward pass will reach."""
        self.passes.acting.before_backward()
        given = tensors if isinstance(tensors, (tuple, list)) else [tensors]
        losses = [each for each in given if isinstance(each, Tensor)]
        if not self.run.is_looking or not (graph := Graph(losses)).is_complete:
            return None
        outputs = [each for each in graph.noted if isinstance(each.note, Output) and each.note.is_final]
        outputs = sorted(outputs, key=lambda each: _first_serial(each.note.rows))
        terms = [each for each in graph.noted if isinstance(each.note, _Term)]
        above_outputs = graph.above(each.node for each in outputs)
        under_classifier = graph.under(node for node in above_outputs if _CLASSIFYING.match(node.name()))
        classified = {each.note for each in outputs if each.node in under_classifier}
        backward = Backward(site, losses, outputs, terms, classified)
        for each in outputs:
            each.note.is_trained = True
            if each.note.head.trained_weights is None:
                each.note.head.trained_weights = tuple(map(ref, graph.weights_under(each.node)))
        for output in self.passes.thread.recent:
            if output.has_graph and not output.is_trained:
                self.targets.values.note(output)
        if self.reading_guard.is_on:
            with self.reading_guard:
                backward.values = self._values_to_read(backward, graph)
        return backward

    def _values_to_read(self, backward: Backward, graph: Graph) -> list[Noted]:
        values = _possible_values(backward, graph)
        if self.may_recompute or not self.targets.is_worth_reading([each.note for each in values]):
            return []
        nodes = [each.node for each in (*values, *backward.log_probs())]
        return values if all(map(is_silent, {*nodes, *graph.above(nodes)})) else []

    def read_targets(self, backward: Backward, loss_gradients: Any) -> None:
        """Read the targets while the graph is still whole. This runs autograd, so the caller must hold no lock."""
        if not backward.values:
            return
        # An operation may have no second derivative. Or the graph is broken, which the script's own call will report.
        with self.reading_guard.without_lock(), suppress(RuntimeError):
            backward.reading = read(backward.losses, loss_gradients, backward.values, backward.log_probs())
        with self.reading_guard:
            self.targets.add([each.note for each in backward.values], backward.reading.errors)

    def add_hooks(self, backward: Backward) -> None:
        """Have the gradients of the script's own backward pass kept."""
        for each in [*backward.outputs, *backward.terms]:
            backward.hooks.append(each.node.register_prehook(partial(self._keep_gradient, backward, each)))

    def _keep_gradient(self, backward: Backward, noted: Noted, gradients: Sequence[Tensor | None]) -> None:
        gradient, note = gradients[noted.number], noted.note
        if gradient is None or not self.gradient_guard.is_on:
            return
        with self.gradient_guard.without_lock(), no_modes():
            for each in tensors_in(gradient):
                count = len(note.rows.observations) if note.rows else each.numel()
                is_wide = each.numel() > count * _WIDEST_GRADIENT
                kept = each.detach().reshape(count, -1).abs().sum(1) if is_wide else each
                backward.gradients[note] = as_array(kept).reshape(count, -1).copy()

    def finish(self, backward: Backward | None) -> None:
        """Tell the rules what the backward pass did."""
        if backward is None:
            return
        trained = [self._as_pass(backward, each.note) for each in backward.outputs if each.note in backward.gradients]
        for each in trained:
            for observation in each.trained():
                if not observation.episode.is_trained_on:
                    observation.episode.note_training()
        self.run.traced_backward_passes += any(any(each.rows) for each in trained)
        self.targets.note_weights()
        recent = self.passes.thread.recent
        others = [self.passes.heads.as_pass(each) for each in recent if each.is_final and not each.is_trained]
        reached = [each.note for each in backward.terms if each.note in backward.gradients]
        terms = {note: _as_policy_term(note, backward) for note in reached}
        event = Differentiated(
            site=backward.site,
            trained=trained,
            others=others,
            log_probs=[term for note, term in terms.items() if not note.is_entropy],
            entropies=[term for note, term in terms.items() if note.is_entropy],
            target_link=backward.reading.target_link,
            weighted_by_critic=[terms[each.note] for each in backward.reading.weighted if each.note in terms],
            weighting_critics=backward.reading.weighting,
        )
        with np.errstate(all="ignore"):
            self.send(event)

    def _as_pass(self, backward: Backward, output: Output) -> Pass:
        errors, _ = backward.reading.errors.get(output, (None, None))
        results = {"gradient": backward.gradients[output], "values": output.values, "errors": errors}
        return self.passes.heads.as_pass(output, is_classified=output in backward.classified, **results)


def _as_policy_term(note: _Term, backward: Backward) -> PolicyTerm:
    return PolicyTerm(note.site, backward.gradients[note], note.rows.observations if note.rows else (), note.actions)


def _first_serial(rows: Rows) -> int:
    return next((each.serial for each in rows.observations if each), -1)


def _possible_values(backward: Backward, graph: Graph) -> list[Noted]:
    """Return the outputs that may be a critic's: narrow, not part of a policy, and not another network's input."""
    narrow = [each for each in backward.outputs if each.note.values is not None and each.note.lane()]
    narrow = [each for each in narrow if not (each.note.rows.is_mixed or each.note.gives_action)]
    if not narrow:
        return []
    terms = [each.node for each in backward.terms]
    excluded = {*terms, *graph.above(terms), *graph.under([*terms, *(each.node for each in backward.outputs)])}
    return [each for each in narrow if each.node not in excluded and each.note not in backward.classified]
