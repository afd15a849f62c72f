"""Finding an entropy that is written by hand, and telling whether a loss is a multiple of an entropy."""

from collections.abc import Iterator

from .graph import Graph, Node

# Through these, a loss stays a multiple of its term. A product does too, where its other factor is no part of the term.
_LINEAR = ("Add", "Sub", "Rsub", "Neg", "Mean", "Sum", "View", "Reshape", "UnsafeView", "Squeeze", "Unsqueeze", "Stack")
_COPIES = ("Cat", "Copy", "CopySlices", "ToCopy", "Clone", "Select", "Slice", "Index", "MaskedSelect", "Expand", "T")
# These multiply a number by its own logarithm. The sign makes that an entropy.
_SIGNS = {"Xlogy": -1, "SpecialEntr": 1}


def is_linear(graph: Graph, term: Node) -> bool:
    """Tell whether the loss is this term times weights that do not depend on it."""
    above = graph.above([term])
    for node in above:
        name = _name(node)
        depends = [each is term or each in above for each, _ in node.next_functions]
        scales = (name == "Mul" and sum(depends) == 1) or (name == "Div" and not any(depends[1:]))
        if not (scales or name in _LINEAR + _COPIES):
            return False
    return True


def by_hand(graph: Graph, policy: Node) -> Iterator[tuple[Node, int]]:
    """Yield each product of a policy's probabilities with their own logarithms, and 1 or -1 to make it an entropy."""
    for node in graph.above([policy]):
        name, inputs = _name(node), graph.inputs[node]
        if name == "Mul" and len(inputs) == 2:
            (one, sign), (other, other_sign) = map(_without_minus, inputs)
            if _is_log_of(one, other) or _is_log_of(other, one):
                yield node, -sign * other_sign
        elif name in _SIGNS and _name(inputs[0]) == "Softmax" and len({*node.next_functions}) == 1:
            yield node, _SIGNS[name]


def _name(node: Node) -> str:
    return str(node.name()).rpartition("::")[2].partition("Backward")[0]


def _input(node: Node) -> Node:
    return node.next_functions[0][0]


def _without_minus(node: Node) -> tuple[Node, int]:
    return (_input(node), -1) if _name(node) == "Neg" else (node, 1)


def _is_logsumexp_of(node: Node, scores: Node) -> bool:
    return node is not None and _name(node) == "Logsumexp" and _input(node) is scores


def _is_log_of(log: Node, probabilities: Node) -> bool:
    if _name(log) == "LogSoftmax":
        from_same_scores = _name(probabilities) == "Softmax" and probabilities.next_functions == log.next_functions
        return from_same_scores or (_name(probabilities) == "Exp" and _input(probabilities) is log)
    if _name(log) == "Sub" and _name(probabilities) == "Softmax":
        # A `Categorical`'s own `logits` and `probs`.
        return _input(probabilities) is log and _is_logsumexp_of(log.next_functions[1][0], _input(log))
    if _name(log) != "Log" or _name(probabilities) != "Softmax":
        return False
    # Scripts keep the logarithm's argument away from 0.
    inner = _input(log)
    return inner is probabilities or (_name(inner) in ("Add", "Clamp", "ClampMin") and _input(inner) is probabilities)
