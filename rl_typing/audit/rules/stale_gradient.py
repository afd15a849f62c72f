from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary, ref

from ..._support.sites import Site
from .._events import BackwardFinished, BackwardStarting, Updated, UpdateStarting
from .._networks import weights_of
from .._run import NotYet, Run
from ._rule import ENOUGH_SIGHTINGS, Rule


@dataclass
class _Leftover:
    """The gradient that an optimizer's last step left on one of its weights."""

    weight: ref[Any]
    gradient: ref[Any]
    size: float = 0.0
    was_added_to: bool = False

    def current_size(self) -> float:
        """Return 0 once the gradient has been cleared or replaced."""
        weight, gradient = self.weight(), self.gradient()
        is_there = weight is not None and gradient is not None and weight.grad is gradient
        return float(gradient.detach().abs().sum()) if gradient is not None and is_there else 0.0


class StaleGradient(Rule):
    """Nothing clears the gradients between updates, so each step uses the sum of all gradients so far.

    Accumulating over several `backward` calls before one step is fine.
    """

    name = "stale-gradient"
    example = """
        + optimizer.zero_grad()
          loss.backward()
          optimizer.step()
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.leftovers: WeakKeyDictionary[Any, _Leftover] = WeakKeyDictionary()
        self.watched_steps: WeakKeyDictionary[Any, int] = WeakKeyDictionary()
        self.had_chance = False
        self.counts: Counter[Site] = Counter()

    def on_updated(self, event: Updated) -> None:
        if not event.is_followed:
            self.leftovers.clear()
            return
        weights = reversed(weights_of(event.optimizer))
        weight = next((each for each in weights if each.grad is not None and not each.grad.is_sparse), None)
        if weight is not None:
            self.leftovers[event.optimizer] = _Leftover(ref(weight), ref(weight.grad))
            steps = self.watched_steps[event.optimizer] = self.watched_steps.get(event.optimizer, 0) + 1
            self.had_chance |= steps > ENOUGH_SIGHTINGS

    def on_backward_starting(self, event: BackwardStarting) -> None:
        for optimizer, leftover in list(self.leftovers.items()):
            leftover.size = leftover.current_size()
            if not leftover.size:
                del self.leftovers[optimizer]

    def on_backward_finished(self, event: BackwardFinished) -> None:
        for leftover in self.leftovers.values():
            leftover.was_added_to |= leftover.current_size() != leftover.size

    def on_update_starting(self, event: UpdateStarting) -> None:
        leftover = self.leftovers.pop(event.optimizer, None)
        if leftover and leftover.was_added_to and leftover.current_size():
            self.counts[event.site] += 1

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, count in self.counts.items():
            if count >= ENOUGH_SIGHTINGS:
                yield site, (
                    f"{count:,} updates added their gradient to the one that the last step left, so old gradients "
                    "pile up. Call `optimizer.zero_grad()` before `backward()`"
                )  # fmt: skip

    def skip_reason(self) -> str | None:
        return None if self.had_chance else self.run.why_no_update() or NotYet("no optimizer stepped often enough")
