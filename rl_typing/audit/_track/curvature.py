"""Reading the target of a squared loss from its first two derivatives.

A squared loss has the gradient `g = k * (v - y)` at a prediction `v`, so its target is `y = v - g / k`, where `k` is
the second derivative. Both are taken only from the loss back to the predictions, so no weight's `.grad` is touched.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.autograd.graph import GradientEdge

from .._events import TargetLink
from .._networks import Head
from .arrays import Array, as_array, rounding_of
from .batches import Read
from .graph import Noted
from .outputs import Output

# The fractional parts of its multiples are all different, which gives weights without drawing random numbers.
_GOLDEN_RATIO = 0.6180339887
# Two second derivatives that agree this closely are the same but for rounding, in bfloat16 too.
_ROUNDING = 0.03


@dataclass
class Reading:
    # For each output with a squared loss.
    reads: dict[Output, Read] = field(default_factory=dict)
    target_link: TargetLink | None = None
    linked: Head | None = None
    # The `log_prob`s whose gradient depends on one of the outputs.
    weighted: list[Noted] = field(default_factory=list)
    weighting: list[Head] = field(default_factory=list)


class _Derivatives:
    """The gradient at some outputs, as one flat vector, and products of their Hessian with other vectors.

    The vectors hold only the entries that the loss touches, since a Q-network may have thousands of others in a row.
    """

    def __init__(self, losses: Sequence[Tensor], loss_gradients: Any, noted: Sequence[Noted]) -> None:
        edges = [GradientEdge(each.node, each.number) for each in noted]
        gradients = torch.autograd.grad(losses, edges, loss_gradients, create_graph=True, allow_unused=True)
        # A gradient with no graph of its own is that of a linear loss.
        curved = [at for at, gradient in enumerate(gradients) if gradient is not None and gradient.requires_grad]
        self.outputs: list[Output] = [noted[at].note for at in curved]
        self.edges, self.gradients = [edges[at] for at in curved], [gradients[at] for at in curved]
        # For each output, the places of its entries in its flattened tensor.
        self.places = [self._touched(at) for at in range(len(curved))]
        self.starts = [0, *accumulate(map(len, self.places))]
        parts = [as_array(each).ravel()[places] for each, places in zip(self.gradients, self.places, strict=True)]
        self.gradient = np.concatenate([[], *parts])

    def _touched(self, at: int) -> Array:
        gradient = as_array(self.gradients[at]).reshape(-1, self.outputs[at].width)
        # Some scripts copy the other actions' values into the target, which leaves those with no gradient either.
        is_touched = gradient != 0
        is_exact = ~is_touched.any(1)
        if gradient.shape[1] == 1:
            is_touched[:] = True
        elif is_exact.any():
            # A prediction that equals its target has a curvature all the same.
            ones = torch.ones_like(self.gradients[at])
            (bend,) = torch.autograd.grad(self.gradients[at], [self.edges[at]], ones, True, allow_unused=True)
            is_curved = is_touched if bend is None else as_array(bend).reshape(gradient.shape) != 0
            is_touched |= is_curved & (is_exact & (is_curved.sum(1) == 1))[:, None]
        return np.flatnonzero(is_touched)

    def times(self, vector: Array, others: Sequence[Noted] = ()) -> tuple[Array, list[Noted]]:
        """Return the Hessian times a vector, and those of `others` on which the gradient depends."""
        edges = [*self.edges, *(GradientEdge(each.node, each.number) for each in others)]
        weights = [self._spread(at, vector[self.span(at)]) for at in range(len(self.edges))]
        results = torch.autograd.grad(self.gradients, edges, weights, retain_graph=True, allow_unused=True)
        product = np.zeros(len(vector))
        for at, result in enumerate(results[: len(self.edges)]):
            if result is not None:
                product[self.span(at)] = as_array(result).ravel()[self.places[at]]
        pairs = zip(others, results[len(self.edges) :], strict=True)
        return product, [other for other, result in pairs if result is not None and result.any()]

    def _spread(self, at: int, entries: Array) -> Tensor:
        whole = np.zeros(self.gradients[at].shape, np.float32)
        whole.reshape(-1)[self.places[at]] = entries
        return torch.from_numpy(whole).to(self.gradients[at])

    def span(self, at: int) -> slice:
        return slice(self.starts[at], self.starts[at + 1])


def read(losses: Sequence[Tensor], loss_gradients: Any, values: Sequence[Noted], log_probs: Sequence[Noted]) -> Reading:
    """Read the targets of these outputs, all in one pass."""
    with torch.enable_grad(), np.errstate(all="ignore"):
        derivatives, reading = _Derivatives(losses, loss_gradients, values), Reading()
        if not derivatives.outputs:
            return reading
        included = np.ones(derivatives.starts[-1])
        curvature, is_separate, reading.weighted = _curvature(derivatives, included, log_probs)
        if reading.weighted:
            reading.weighting = list({output.head for output in derivatives.outputs})
        if not is_separate.all():
            reading.target_link, reading.linked, targets = _probe(derivatives, ~is_separate)
            # Where the target is another call, leaving that out gives the prediction's own curvature.
            for at in targets:
                included[derivatives.span(at)] = 0
            if targets:
                curvature, is_separate, _ = _curvature(derivatives, included, ())
        is_squared = is_separate & (curvature > 0) & (included > 0)
        errors = np.where(is_squared, -derivatives.gradient / curvature, np.nan)
        for at, output in enumerate(derivatives.outputs):
            span = derivatives.span(at)
            # Among entries that are linked, a few look separate by chance.
            is_readable = 2 * is_separate[span].sum() >= len(errors[span])
            if is_readable and (found := _one_error_for_each_row(output, derivatives.places[at], errors[span])):
                reading.reads[output] = found
        return reading


def _curvature(derivatives: _Derivatives, included: Array, others: Sequence[Noted]) -> tuple[Array, Array, list[Noted]]:
    """Return each entry's second derivative, and whether its loss is separate from that of every other entry."""
    # For a separate entry, a weight scales the product and nothing else. Neighbours' weights differ by far.
    weights = 1 + 3 * (np.arange(len(included)) * _GOLDEN_RATIO % 1)
    curvature, _ = derivatives.times(included)
    weighted, dependent = derivatives.times(included * weights, others)
    is_separate = np.abs(weighted - weights * curvature) <= _ROUNDING * np.abs(weights * curvature)
    return curvature, is_separate, dependent


def _probe(derivatives: _Derivatives, is_linked: Array) -> tuple[TargetLink | None, Head | None, set[int]]:
    """Find what the earliest linked prediction's target depends on, its head, and the other outputs in that target."""
    # Each is the index of an output, and a place in it.
    entries: list[tuple[int, int]] = []
    for at in range(len(derivatives.outputs)):
        entries += ((at, index) for index in np.flatnonzero(is_linked[derivatives.span(at)]).tolist())

    def observation(entry: tuple[int, int]) -> Any:
        output = derivatives.outputs[entry[0]]
        return output.rows.observations[derivatives.places[entry[0]][entry[1]] // output.width]

    if not (known := [entry for entry in entries if observation(entry)]):
        return None, None, set()
    own = min(known, key=lambda entry: observation(entry).serial)
    unit = np.zeros(len(is_linked))
    unit[position := derivatives.starts[own[0]] + own[1]] = 1
    column, _ = derivatives.times(unit)
    if not column[position] > 0:
        return None, None, set()
    weights = {entry: -column[derivatives.starts[entry[0]] + entry[1]] / column[position] for entry in entries}
    linked = [entry for entry in entries if entry != own and weights[entry]]
    start, head = observation(own), derivatives.outputs[own[0]].head
    for entry in linked:
        later = observation(entry)
        if not (later and later.episode.lane is start.episode.lane and later.serial > start.serial):
            return None, None, set()
    # A Q-function's target may come from a network of another build, which gives the state's value.
    critics = [entry for entry in linked if derivatives.outputs[entry[0]].head.build == head.build] or linked
    if not critics:
        return None, None, set()
    link = TargetLink(derivatives.outputs[critics[0][0]].site, float(sum(weights[entry] for entry in critics)))
    # Across episodes, the earliest entry may be a target that a script's indices have wrapped round to.
    linked = [entry for entry in linked if observation(entry).episode is start.episode]
    return link, head, _batches_like(derivatives.outputs, {at for at, _ in linked} - {own[0]}) - {own[0]}


def _batches_like(outputs: Sequence[Output], chosen: set[int]) -> set[int]:
    """Return the batches with the same rows as a chosen one. Of twin critics, one row's target holds only one."""
    batches = [each.rows.observations for each in outputs]
    return {at for at, rows in enumerate(batches) if len(rows) > 1 and any(rows == batches[each] for each in chosen)}


def _one_error_for_each_row(output: Output, places: Array, errors: Array) -> Read | None:
    """A critic's loss touches one entry of each row: its value, or that of the action that was taken."""
    count, rows = len(output.rows.observations), places // output.width
    chosen, columns = np.full(count, np.nan), np.zeros(count, int)
    chosen[rows], columns[rows] = errors, places % output.width
    chosen[np.bincount(rows, minlength=count) != 1] = np.nan
    if output.values is None or not np.isfinite(chosen).any():
        return None
    return Read(output.values[np.arange(count), columns] + chosen, chosen, rounding_of(output.values))
