"""Finding the squared and Huber losses in a graph, and taking a target from torch's own loss where one was called."""

from collections.abc import Iterator, Sequence

import numpy as np
from torch import Tensor

from ...pytorch._private import saved_by
from .arrays import Array, as_array, rounding_of
from .batches import Read
from .graph import REORDERING, Graph, Node, Noted
from .outputs import Output

_CALLED = ("MseLoss", "SmoothL1Loss", "HuberLoss")
# A square by hand is a power, a norm, or a product of the error with itself.
_POWERS = ("Pow", "Norm", "LinalgVectorNorm")
_PRODUCTS = ("Mul", "Dot", "Mm", "Mv")


def squares_above(graph: Graph, values: Sequence[Noted]) -> list[Node]:
    """Return the squared and Huber losses that these outputs go into."""
    return [node for node in graph.above(each.node for each in values) if _squares(node, graph)]


def _squares(node: Node, graph: Graph) -> bool:
    name = node.name()
    return bool(name.startswith(_CALLED + _POWERS) or (name.startswith(_PRODUCTS) and len(graph.inputs[node]) == 2))


def broadcasts(squares: Sequence[Node], values: Sequence[Noted]) -> bool:
    """Tell whether a loss has more errors than there are predictions, so that no row has one target."""
    entries = sum(each.note.values.size for each in values)
    return any((saved := saved_by(node, "self")) is not None and saved.numel() > entries for node in squares)


def called_targets(
    graph: Graph, squares: Sequence[Node], values: Sequence[Noted]
) -> tuple[dict[Output, Read], set[Output]]:
    """Return the targets that calls such as `mse_loss` were given, and all the outputs in those calls' predictions."""
    reads: dict[Output, Read] = {}
    covered: set[Output] = set()
    by_edge = {(each.node, each.number): each.note for each in values}
    for node in squares:
        if not node.name().startswith(_CALLED) or len(graph.inputs[node]) != 1:
            continue
        # Some scripts pass the target first.
        side = 0 if node.next_functions[0][0] is not None else 1
        prediction, target = (saved_by(node, ("self", "target")[at]) for at in (side, 1 - side))
        outputs, is_reordered = _outputs_behind(node.next_functions[side], by_edge)
        if prediction is not None and target is not None and outputs and prediction.shape == target.shape:
            found = dict(_reads(outputs, is_reordered, prediction, target))
            reads |= found
            covered.update(outputs if found else ())
    return reads, covered


def _outputs_behind(edge: tuple[Node, int], by_edge: dict[tuple[Node, int], Output]) -> tuple[list[Output], bool]:
    """Return the outputs that a tensor is made of, in order, and whether their rows may have been moved."""
    found: dict[Output, None] = {}
    pending, seen, is_reordered = [edge], set(), False
    while pending:
        if (current := pending.pop()) in by_edge:
            found[by_edge[current]] = None
        elif (node := current[0]) is not None and node not in seen:
            seen.add(node)
            is_reordered |= node.name().startswith(REORDERING)
            pending += reversed(node.next_functions)
    return list(found), is_reordered


def _reads(
    outputs: list[Output], is_reordered: bool, prediction: Tensor, target: Tensor
) -> Iterator[tuple[Output, Read]]:
    predictions, targets = (as_array(each).astype(np.float64).ravel() for each in (prediction, target))
    if not _are_the_rows(predictions, outputs):
        # A sum of heads, as in a dueling network, stands under the head that gives the state's value.
        has_same_rows = all(each.rows.observations == outputs[0].rows.observations for each in outputs)
        if is_reordered or not has_same_rows or len(predictions) != len(outputs[0].rows.observations):
            return
        outputs = [min(outputs, key=lambda each: each.width)]
    start = 0
    for output in outputs:
        own = slice(start, start := start + len(output.rows.observations))
        yield output, Read(targets[own], targets[own] - predictions[own], rounding_of(_values(output)))


def _are_the_rows(predictions: Array, outputs: list[Output]) -> bool:
    """Tell whether each prediction is one entry of its row, with the outputs' rows one after the other."""
    if len({each.width for each in outputs}) > 1 or len({each.head for each in outputs}) > 1:
        return False
    rows = np.concatenate([*map(_values, outputs)])
    return len(rows) == len(predictions) and bool((rows == predictions[:, None]).any(1).all())


def _values(output: Output) -> Array:
    assert output.values is not None
    return output.values
