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
from .._run import Run
from .arrays import Array, as_array, as_float32
from .batches import Read
from .curvature import Reading, read
from .entropies import by_hand, is_linear
from .graph import Graph, Noted, attach, is_silent, nearest_notes
from .losses import broadcasts, called_targets, squares_above
from .observations import Rows
from .outputs import Output
from .passes import Passes
from .targets import Targets
from .tensors import has_rows, tensors_in

# Of a wider output, such as a decoder's image, only the size of each row's gradient is kept.
_WIDEST_GRADIENT = 1024
# The operations that make a loss a classifier's and not a regression.
_CLASSIFYING = re.compile("BinaryCross|Sigmoid|Softplus|Softmax|Exp(?!and)|Log")


@dataclass(eq=False, slots=True)
class _Term:
    """The note on the result of `log_prob` or `entropy`."""

    site: Site
    is_entropy: bool = False
    rows: Rows | None = None
    actions: Sequence[float] = ()
    action_has_graph: bool = False
    is_linear: bool = False
    # For an entropy by hand, whose node may be minus the entropy.
    sign: int = 1


@dataclass
class Backward:
    """A backward pass that is being looked into."""

    site: Site
    losses: list[Tensor]
    outputs: list[Noted]
    terms: list[Noted]
    classified: set[Output]
    # The outputs that may be a critic's.
    values: list[Noted] = field(default_factory=list)
    # The targets from calls such as `mse_loss`, and all the outputs in those calls. The curvature gives the others.
    called: dict[Output, Read] = field(default_factory=dict)
    in_calls: set[Output] = field(default_factory=set)
    needs_curvature: bool = False
    broadcasts: bool = False
    reading: Reading = field(default_factory=Reading)
    gradients: dict[object, Array] = field(default_factory=dict)
    hooks: list[RemovableHandle] = field(default_factory=list)

    def log_probs(self) -> list[Noted]:
        return [each for each in self.terms if not each.note.is_entropy]

    def reads(self) -> dict[Output, Read]:
        """Return each critic's targets, once the gradients are known."""
        reads = {output: each for output, each in self.reading.reads.items() if output not in self.in_calls}
        for output, each in self.called.items():
            if output in self.gradients:
                # A row with an error and no gradient is masked out of the loss.
                counts = self.gradients[output].any(1) | (each.errors == 0)
                targets, errors = np.where(counts, [each.targets, each.errors], np.nan)
                reads[output] = Read(targets, errors, each.rounding)
        return reads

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
        rows, actions = self._rows_of(distribution), tensors_in(action)
        for tensor in tensors_in(result):
            term = _Term(user_site(), action_has_graph=any(each.requires_grad for each in actions))
            count = len(rows.observations) if rows and has_rows(tensor.shape, rows.axes) else 0
            if rows and count and (count > 1 or tensor.ndim < 2 or len(tensor) == 1):
                term.rows = rows
                if actions and has_rows(actions[0].shape, rows.axes):
                    term.actions = as_float32(as_array(actions[0])).reshape(count, -1)[:, 0].tolist()
                    if count > self.run.most_lanes:
                        self.targets.draws.note(rows, actions[0], tensor)
            attach(tensor, term)

    def _rows_of(self, distribution: object) -> Rows | None:
        thread = self.passes.thread
        if thread.current:
            return thread.current.rows
        if parameters := [tensor for tensor in tensors_in(distribution) if tensor.grad_fn is not None]:
            return next((output.rows for tensor in parameters for output in nearest_notes(tensor, Output)), None)
        # With no graph to follow, it is the last network's.
        return thread.recent[-1].rows if thread.recent and thread.is_adjacent else None

    def note_entropy(self, result: object) -> None:
        for tensor in tensors_in(result):
            attach(tensor, _Term(user_site(), is_entropy=True))

    def start(self, site: Site, tensors: Any) -> Backward | None:
        """Find what the script's own backward pass will reach."""
        given = tensors if isinstance(tensors, (tuple, list)) else [tensors]
        losses = [each for each in given if isinstance(each, Tensor)]
        if not (graph := Graph(losses)).is_complete:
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
        if self.reading_guard.is_on and not self.may_recompute:
            # A graph that is broken has freed its tensors, which the script's own call will report.
            with self.reading_guard, suppress(RuntimeError):
                _plan_reading(backward, graph)
        self._find_entropies(backward, graph)
        return backward

    def _find_entropies(self, backward: Backward, graph: Graph) -> None:
        if not any(each.note.is_entropy for each in backward.terms):
            policies = (each for each in backward.outputs if self.passes.heads.acts(each.note))
            products = {found: each.note.site for each in policies for found in by_hand(graph, each.node)}
            backward.terms += (Noted(node, 0, _Term(site, True, sign=sign)) for (node, sign), site in products.items())
        entropies = [each for each in backward.terms if each.note.is_entropy]
        # A rollout has one for each step, all used alike.
        linear = bool(entropies) and is_linear(graph, entropies[0].node)
        for each in entropies:
            each.note.is_linear = linear if each.note.site == entropies[0].note.site else is_linear(graph, each.node)

    def read_targets(self, backward: Backward, loss_gradients: Any) -> None:
        """Read the targets while the graph is still whole. This runs autograd, so the caller must hold no lock."""
        if backward.needs_curvature:
            # An operation may have no second derivative.
            with self.reading_guard.without_lock(), suppress(RuntimeError):
                backward.reading = read(backward.losses, loss_gradients, backward.values, backward.log_probs())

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
        reads = backward.reads()
        if not backward.broadcasts:
            with self.reading_guard, np.errstate(all="ignore"):
                self.targets.add([each.note for each in backward.values], reads)
        reached_outputs = [each.note for each in backward.outputs if each.note in backward.gradients]
        trained = [self._as_pass(backward, output, reads.get(output)) for output in reached_outputs]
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

    def _as_pass(self, backward: Backward, output: Output, read: Read | None) -> Pass:
        return self.passes.heads.as_pass(
            output,
            gradient=backward.gradients[output],
            is_classified=output in backward.classified,
            has_live_target=output.head is backward.reading.linked,
            values=output.values,
            errors=read and read.errors,
        )


def _as_policy_term(note: _Term, backward: Backward) -> PolicyTerm:
    rows, gradient = note.rows.observations if note.rows else (), note.sign * backward.gradients[note]
    return PolicyTerm(note.site, gradient, rows, note.actions, note.action_has_graph, note.is_linear)


def _first_serial(rows: Rows) -> int:
    return next((each.serial for each in rows.observations if each), -1)


def _plan_reading(backward: Backward, graph: Graph) -> None:
    possible = _possible_values(backward, graph)
    squares = squares_above(graph, possible)
    under_a_square = graph.under(squares)
    values = backward.values = [each for each in possible if each.node in under_a_square]
    backward.broadcasts = broadcasts(squares, values)
    backward.called, backward.in_calls = called_targets(graph, squares, values)
    # The curvature also shows whether a policy's loss reaches the critic.
    if any(each.note not in backward.in_calls for each in values) or (values and backward.log_probs()):
        nodes = [each.node for each in (*values, *backward.log_probs())]
        backward.needs_curvature = all(map(is_silent, {*nodes, *graph.above(nodes)}))


def _possible_values(backward: Backward, graph: Graph) -> list[Noted]:
    """Return the outputs that may be a critic's: narrow, not part of a policy, and not another network's input."""
    narrow = [each for each in backward.outputs if each.note.values is not None and each.note.lane()]
    narrow = [each for each in narrow if not (each.note.rows.is_mixed or each.note.gives_action)]
    if not narrow:
        return []
    terms = [each.node for each in backward.terms]
    excluded = {*terms, *graph.above(terms), *graph.under([*terms, *(each.node for each in backward.outputs)])}
    return [each for each in narrow if each.node not in excluded and each.note not in backward.classified]
