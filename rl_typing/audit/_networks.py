"""What the trackers know about a network, and reading a network's or an optimizer's weights."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import ref


@dataclass(eq=False, slots=True)
class Head:
    """One output of one network, over all its calls."""

    # The modules from the observation to this output.
    layers: tuple[ref[Any], ...]
    # The shapes of their weights, which a network and its target network have in common, and those weights.
    build: tuple[tuple[int, ...], ...]
    weight_refs: tuple[ref[Any], ...]
    # The weights that a gradient at this output reaches, once one has.
    trained_weights: tuple[ref[Any], ...] | None = None

    def weights(self) -> list[Any]:
        """Return the layers' weights that still exist."""
        return alive(self.weight_refs)

    def last_trained_weight(self) -> list[ref[Any]]:
        """Return the last weight that this output depends on, if any. Its module may hold other networks too."""
        trained = {*map(id, self.trained_weights or ())}
        return [weight for weight in self.weight_refs if id(weight) in trained][-1:]

    def is_same_network(self, other: Head) -> bool:
        """Tell whether one head ends in the other's weights. One may be a whole agent, and the other its critic."""
        # A weight has one weak reference, so these can be compared even after the script has dropped the network.
        ours, theirs = [*map(id, self.weight_refs)], [*map(id, other.weight_refs)]
        return self is other or bool({*ours[-1:]} & {*theirs} or {*theirs[-1:]} & {*ours})


def alive(references: Iterable[ref[Any]]) -> list[Any]:
    """Return what these weak references still refer to."""
    return [value for reference in references if (value := reference()) is not None]


def checksum(weights: Sequence[Any]) -> float:
    """Return a number that changes when a network is trained. Its first and last weights are enough for that."""
    return sum(float(weight.detach().sum()) for weight in (*weights[:1], *weights[-2:]))


def weights_of(optimizer: Any) -> list[Any]:
    """Return the weights that an optimizer holds."""
    return [weight for group in optimizer.param_groups for weight in group["params"]]


def has_gradient(optimizer: Any) -> bool:
    """Tell whether any of an optimizer's weights has a gradient other than 0."""
    gradients = (weight.grad for weight in reversed(weights_of(optimizer)))
    return any(gradient is not None and (gradient.is_sparse or bool(gradient.any())) for gradient in gradients)
