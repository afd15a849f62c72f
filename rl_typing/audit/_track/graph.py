"""Reading autograd's graph. Our notes are kept on its nodes, so they go when the script drops the graph."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from torch import Tensor
from torch.autograd.function import BackwardCFunction

from ...pytorch._private import has_hooks

# torch declares `Node.metadata` as a method, and it is a dict.
Node = Any

_NOTES, _HAS_HOOK = "rl_typing.notes", "rl_typing.has_hook"
# Between two layers lie an activation and a few reshapes.
_MOST_NODES_BETWEEN_LAYERS = 24
# After one of these, a row may no longer be the same observation's.
REORDERING = ("Index", "Flip", "Roll", "Transpose", "Sort", "Take")
# Walking a larger graph, such as that of a long recurrent unroll, would take longer than its backward pass.
_MOST_NODES = 20_000


class Noted(NamedTuple):
    """One output of a node, and what we noted about it."""

    node: Node
    number: int
    note: Any


def attach(tensor: Tensor, note: object) -> None:
    """Keep a note with a tensor's place in the graph, if it has one."""
    node: Node = tensor.grad_fn
    if node is not None:
        node.metadata.setdefault(_NOTES, []).append((tensor.output_nr, note))


def note_hook(tensor: Tensor) -> None:
    """Remember that the script watches this tensor's gradient, and so would notice a backward pass of ours."""
    node: Node = tensor.grad_fn
    if node is not None:
        node.metadata[_HAS_HOOK] = True


def is_silent(node: Node) -> bool:
    """Tell whether running a node's backward runs none of the script's own code."""
    return not (isinstance(node, BackwardCFunction) or _HAS_HOOK in node.metadata or has_hooks(node))


def nearest_notes(tensor: Tensor, kind: type) -> Iterator[Any]:
    """Yield the notes of this kind on what a tensor was computed from, row by row and in a few operations."""
    pending: deque[tuple[Node, int]] = deque([(tensor.grad_fn, tensor.output_nr)])
    for _ in range(_MOST_NODES_BETWEEN_LAYERS):
        if not pending:
            return
        node, number = pending.popleft()
        notes = [note for at, note in node.metadata.get(_NOTES, ()) if at == number and isinstance(note, kind)]
        if notes:
            yield notes[-1]
        elif not node.name().startswith(REORDERING):
            pending += (edge for edge in node.next_functions if edge[0] is not None)


class Graph:
    """The graph under some losses."""

    def __init__(self, losses: Iterable[Tensor]) -> None:
        self.inputs: dict[Node, list[Node]] = {}
        self.users: defaultdict[Node, list[Node]] = defaultdict(list)
        self.noted: list[Noted] = []
        pending: list[Node] = [loss.grad_fn for loss in losses if loss.grad_fn is not None]
        while pending and len(self.inputs) < _MOST_NODES:
            if (node := pending.pop()) in self.inputs:
                continue
            inputs = self.inputs[node] = [each for each, _ in node.next_functions if each is not None]
            for each in inputs:
                self.users[each].append(node)
            pending += inputs
            if inputs and (notes := node.metadata.get(_NOTES)):
                self.noted += (Noted(node, *note) for note in notes)
        self.is_complete = not pending

    def under(self, nodes: Iterable[Node]) -> set[Node]:
        """Return the nodes that these were computed from."""
        return _reachable(nodes, self.inputs)

    def above(self, nodes: Iterable[Node]) -> set[Node]:
        """Return the nodes between these and the losses."""
        return _reachable(nodes, self.users)

    def weights_under(self, node: Node) -> list[Tensor]:
        """Return the leaves that a gradient at this node reaches."""
        return [each.variable for each in self.under([node]) if hasattr(each, "variable")]


def _reachable(starts: Iterable[Node], neighbours: Mapping[Node, list[Node]]) -> set[Node]:
    found: set[Node] = set()
    pending = list(starts)
    while pending:
        for node in neighbours.get(pending.pop(), ()):
            if node not in found:
                found.add(node)
                pending.append(node)
    return found
