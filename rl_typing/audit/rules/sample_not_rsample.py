from collections import Counter, deque
from collections.abc import Iterator
from typing import Any

from ..._support.sites import Site
from .._events import BackwardStarting, Differentiated, NetworkCalled, Sampled, Updated
from .._networks import Head, weights_of
from .._run import Run
from ._rule import ENOUGH_SIGHTINGS, Rule

# In a smaller batch, another input could rise and fall with the sample by chance.
_LEAST_ROWS = 8
# A critic scores one of the last few samples.
_SAMPLES_KEPT = 4
# In a mean every row counts alike, or half as much where twin critics tie.
_MOST_UNEVEN = 2.001


class SampleNotRsample(Rule):
    """An actor's action is drawn with `sample()` and scored by a critic, so no gradient reaches the actor.

    A loss that weights `log_prob`, as in REINFORCE, PPO or advantage-weighted regression, rightly uses `sample`.
    """

    name = "sample-not-rsample"
    example = """
        - action = Normal(mean, std).sample()
        + action = Normal(mean, std).rsample()
          actor_loss = -critic(obs, action).mean()
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        # A sample's order of rows, with the event's line and whether it was reparameterised.
        self.samples: deque[tuple[Any, Site, bool]] = deque(maxlen=_SAMPLES_KEPT)
        self.scored: deque[tuple[Head, bool, Site, bool]] = deque(maxlen=4 * _SAMPLES_KEPT)
        # The critics that scored a sample in the last backward pass, and the weights that were stepped since.
        self.critics: dict[tuple[Site, bool], list[Head]] = {}
        self.stepped: set[int] = set()
        self.counts: Counter[tuple[Site, bool]] = Counter()

    def on_sampled(self, event: Sampled) -> None:
        sample = event.sample.detach()
        is_proven_right = event.is_reparameterised and self.counts[event.site, True] >= ENOUGH_SIGHTINGS
        if sample.ndim and len(sample) >= _LEAST_ROWS and not is_proven_right:
            self.samples.append((sample.reshape(len(sample), -1)[:, 0].argsort(), event.site, event.is_reparameterised))

    def on_network_called(self, event: NetworkCalled) -> None:
        for order, site, is_reparameterised in self.samples:
            if any(tensor.requires_grad is is_reparameterised and _holds(tensor, order) for tensor in event.inputs):
                self.scored.append((event.head, event.has_graph, site, is_reparameterised))

    def on_differentiated(self, event: Differentiated) -> None:
        # An entropy bonus pushes every log-probability down alike. Any other use of them is a score-function loss.
        if all(_is_even(term.gradient) and term.gradient.min() >= 0 for term in event.log_probs):
            for head, has_graph, site, is_reparameterised in self.scored:
                is_frozen = not has_graph and bool(event.log_probs)
                own = [each for each in event.trained if each.layers[-1] is head.layers[-1]()]
                is_averaged = any(_is_even(each.gradient) for each in own)
                if is_frozen or is_averaged:
                    self.critics.setdefault((site, is_reparameterised), []).append(head)
        self.scored.clear()
        self.samples.clear()

    def on_updated(self, event: Updated) -> None:
        if self.critics:
            self.stepped.update(map(id, weights_of(event.optimizer)))

    def on_backward_starting(self, event: BackwardStarting) -> None:
        # Only now is it known which optimizers used the last backward pass. A critic's own update is no mistake.
        for key, heads in self.critics.items():
            weights = {id(weight) for head in heads for weight in head.weights()}
            self.counts[key] += bool(weights and self.stepped and weights.isdisjoint(self.stepped))
        self.critics, self.stepped = {}, set()

    def findings(self) -> Iterator[tuple[Site, str]]:
        for (site, is_reparameterised), count in self.counts.items():
            if count >= ENOUGH_SIGHTINGS and not is_reparameterised:
                yield site, (
                    f"in {count:,} updates of the actor, this sample went into a critic. No gradient passes through "
                    "`sample()`, so the actor learns nothing from the critic. Write `rsample()`"
                )  # fmt: skip

    def skip_reason(self) -> str | None:
        if any(count >= ENOUGH_SIGHTINGS for count in self.counts.values()):
            return None
        return self.run.why_untraced() or "too few updates of an actor had a critic score its sampled actions"


def _is_even(gradient: Any) -> bool:
    """Tell whether all rows count alike, as in a mean, and are not weighted by an advantage or an error."""
    sizes = abs(gradient[gradient != 0])
    return len(sizes) > 0 and bool(sizes.max() <= _MOST_UNEVEN * sizes.min())


def _holds(tensor: Any, order: Any) -> bool:
    """Tell whether some column rises and falls with the sample, as it does after `tanh`, scaling or clipping."""
    if tensor.shape[:1] != order.shape or not tensor.is_floating_point():
        return False
    rises = tensor.detach().reshape(len(order), -1)[order.to(tensor.device)].diff(dim=0)
    return bool(((rises >= 0).all(0) & ((rises > 0).sum(0) > len(order) // 3)).any())
