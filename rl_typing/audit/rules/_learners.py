"""Rules about the learner alone."""

from collections import deque
from typing import Any
from weakref import ref

from .._record import Backward, Call, Record, Site, user_site
from ._rule import Rule


def _weights(optimizer: Any) -> list[Any]:
    return [weight for group in optimizer.param_groups for weight in group["params"]]


def _is_even(gradient: Any) -> bool:
    """Tell whether all rows count alike, as in a mean, and are not weighted by an advantage or an error."""
    sizes = abs(gradient[gradient != 0])
    return len(sizes) > 0 and bool(sizes.max() <= 2.001 * sizes.min())


class SampleNotRsample(Rule):
    name, lack = "sample-not-rsample", "no continuous sample()"
    message = (
        "in {count:,} updates this sample went into a critic, which the optimizer did not train. No gradient passes "
        "through `sample()`, so the actor learns nothing from the critic. Write `rsample()`"
    )

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.samples: deque[tuple[Any, Site]] = deque(maxlen=4)
        self.scored: deque[tuple[Call, Site]] = deque(maxlen=16)
        self.suspects: dict[Site, list[Any]] = {}
        self.trained: set[int] = set()

    def on_sampled(self, sample: Any, site: Site) -> None:
        self.applied = True
        if sample.ndim and len(sample) >= 8:
            self.samples.append((sample.reshape(len(sample), -1)[:, 0], site))

    def on_called(self, call: Call) -> None:
        for sample, site in self.samples if call.grad_enabled else ():
            if any(_holds(tensor, sample) for tensor in call.inputs):
                self.scored.append((call, site))

    def on_updated(self, optimizer: Any) -> None:
        self.trained.update(map(id, _weights(optimizer) if self.suspects else ()))

    def on_differentiating(self) -> None:
        # Only now is it known which optimizers used the last backward pass.
        for site, critics in self.suspects.items():
            weights = {id(weight) for critic in critics for weight in critic.parameters()}
            self.counts[site,] += bool(weights and self.trained and weights.isdisjoint(self.trained))
        self.suspects, self.trained = {}, set()

    def on_backward(self, backward: Backward) -> None:
        # A score-function loss weights each log-probability, and for it `sample` is right.
        if self.scored and all(_is_even(gradient) for gradient in backward.log_probs):
            for call, site in self.scored:
                frozen = not call.needs_grad and bool(backward.log_probs)
                if frozen or (call.gradient is not None and _is_even(call.gradient)):
                    self.suspects.setdefault(site, []).append(call.module)
        self.scored.clear()


def _holds(tensor: Any, sample: Any) -> bool:
    """Tell whether some column rises and falls with the sample, as it does after `tanh`, scaling or clipping."""
    if tensor.requires_grad or tensor.shape[:1] != sample.shape or not tensor.is_floating_point():
        return False
    rises = tensor.reshape(len(sample), -1)[sample.argsort().to(tensor.device)].diff(dim=0)
    return bool(((rises >= 0).all(0) & ((rises > 0).sum(0) > len(sample) // 3)).any())


class StaleGradient(Rule):
    name, lack = "stale-gradient", "no optimizer stepped twice"
    message = (
        "{count:,} updates added their gradient to the one that the last step left, so old gradients pile up. "
        "Call `optimizer.zero_grad()` before `backward()`"
    )

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        # For each optimizer: one weight, the gradient that its last step left, and that gradient's version then.
        self.left: dict[int, tuple[Any, Any, int]] = {}
        self.added_to: set[int] = set()

    def on_updated(self, optimizer: Any) -> None:
        self.applied |= self.record.updates > 1
        if not self.record.looking:
            return
        moved = (weight for weight in reversed(_weights(optimizer)) if weight.grad is not None)
        if (weight := next(moved, None)) is not None and not weight.grad.is_sparse:
            self.left[id(optimizer)] = weight, ref(weight.grad), weight.grad._version
            if len(self.left) > 64:  # A search may make an optimizer for each trial.
                del self.left[next(iter(self.left))]

    def on_differentiating(self) -> None:
        for optimizer, (weight, gradient, _) in list(self.left.items()):
            if weight.grad is None or weight.grad is not gradient() or not weight.grad.any():
                del self.left[optimizer]
                self.added_to.discard(optimizer)
            else:
                self.left[optimizer] = weight, gradient, weight.grad._version

    def on_differentiated(self) -> None:
        for optimizer, (weight, _, version) in self.left.items():
            if weight.grad is not None and weight.grad._version != version:
                self.added_to.add(optimizer)

    def on_updating(self, optimizer: Any) -> None:
        if (
            (left := self.left.pop(id(optimizer), None))
            and id(optimizer) in self.added_to
            and left[0].grad is left[1]()
        ):
            self.counts[user_site(),] += 1
        self.added_to.discard(id(optimizer))


class ProbsAsLogits(Rule):
    name, lack = "probs-as-logits", "no Categorical was given logits"
    message = (
        "{count:,} times, every row given as `logits=` was non-negative and summed to 1. Those are probabilities, and "
        "a second softmax keeps the policy close to uniform. Write `probs=`, or leave out the softmax"
    )

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.others: set[Site] = set()

    def on_given_logits(self, logits: Any, site: Site) -> None:
        self.applied = True
        if site in self.others or not logits.size or logits.min() < 0 or abs(logits.sum(-1) - 1).max() > 1e-5:
            self.others.add(site)
        elif logits.min() < logits.max():  # Equal ones mean the same either way.
            self.counts[site,] += 1

    def is_sure(self, site: Site, *details: Any) -> bool:
        return site not in self.others


class SharedTarget(Rule):
    name, lack, enough = "shared-target", "no update called two networks", 1
    message = (
        "this {0} has weights of its own, but in the same memory as those being trained, so it never lags behind them. "
        "Copy the values: `target.load_state_dict(online.state_dict())`, or `weight.data.copy_(source.data)`"
    )

    def on_backward(self, backward: Backward) -> None:
        trained = {id(call.module): call.module for call in backward.calls if call.gradient is not None}
        # A twin that only acts may share the memory on purpose.
        others = {id(call.module): call for call in backward.calls if call.count > self.record.lanes}
        if trained and (others := {key: call for key, call in others.items() if key not in trained}):
            self.applied = True
            places = {weight.data_ptr(): weight for module in trained.values() for weight in module.parameters()}
            for call in others.values():
                weights = (weight for weight in call.module.parameters() if weight.data_ptr())
                if any(places.get(weight.data_ptr(), weight) is not weight for weight in weights):
                    self.counts[call.site, type(call.module).__name__] += 1


class Broadcast(Rule):
    name, lack, enough = "broadcast", "no update ran", 1
    message = "{count:,} times, {0}"

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.first: dict[Site, str] = {}

    def on_updated(self, optimizer: Any) -> None:
        self.applied = True

    def on_paired(self, pairing: Any, site: Site) -> None:
        # `x[:, None] - x` and masks made of positions are outer products on purpose.
        places = [operand.data_ptr() for operand in pairing.operands]
        if not places or (len(set(places)) > 1 and any(each.is_floating_point() for each in pairing.operands)):
            self.counts[site, self.first.setdefault(site, str(pairing))] += 1
