from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from ..._support.sites import Site
from .._events import BackwardFinished, Differentiated, OptimizerBuilt, Updated, UpdateStarting
from .._networks import Head, alive, checksum, has_gradient, weights_of
from .._run import NotYet, Run
from ._rule import ENOUGH_SIGHTINGS, Rule

# A bonus has one weight, and 0 for the rows that are masked.
_WEIGHTS_OF_A_BONUS = 2


@dataclass
class _Optimizer:
    built_at: Site | None = None
    stepped_at: Site | None = None
    steps: int = 0
    stepped_with_gradient: bool = False
    # A backward pass has left a gradient on its weights, and one of its steps has met gradients that were all 0.
    was_given_gradient: bool = False
    stepped_with_zeros: bool = False
    is_frozen: bool = False

    def steps_in_vain(self) -> bool:
        # With sparse rewards, a gradient may rightly be 0 for a long time.
        is_zero_by_right = self.stepped_with_zeros and not self.was_given_gradient
        return self.steps >= ENOUGH_SIGHTINGS and not (self.stepped_with_gradient or is_zero_by_right or self.is_frozen)


@dataclass
class _Network:
    site: Site
    width: int
    first_checksum: float
    acts: bool = False
    gradients: int = 0
    learns: bool = False


class NotLearning(Rule):
    """A network that acts is in no optimizer, or an optimizer's steps never have a gradient.

    It also covers a policy gradient on the `log_prob` of an `rsample` that is not detached, which gives the mean
    no gradient. A network whose weights change in some other way is left alone, and so is a frozen teacher. If an
    optimizer is built and never stepped, there is no finding, but the run does not pass. Ignore this rule for a run
    that only evaluates.
    """

    name = "not-learning"
    example = """
        - optimizer = Adam(critic.parameters())
        + optimizer = Adam([*actor.parameters(), *critic.parameters()])
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.existing: WeakKeyDictionary[Any, _Optimizer] = WeakKeyDictionary()
        self.optimizers: list[_Optimizer] = []
        self.networks: dict[Head, _Network] = {}
        # The lines of `log_prob` whose gradient cancelled on its way to the policy, and those where it ever got there.
        self.cancelled: Counter[Site] = Counter()
        self.passing: set[Site] = set()

    def record_of(self, optimizer: Any) -> _Optimizer:
        if optimizer not in self.existing:
            self.optimizers.append(self.existing.setdefault(optimizer, _Optimizer()))
        return self.existing[optimizer]

    def on_optimizer_built(self, event: OptimizerBuilt) -> None:
        self.record_of(event.optimizer).built_at = event.site

    def on_backward_finished(self, event: BackwardFinished) -> None:
        for optimizer, record in list(self.existing.items()):
            record.was_given_gradient = record.was_given_gradient or has_gradient(optimizer)

    def on_update_starting(self, event: UpdateStarting) -> None:
        record = self.record_of(event.optimizer)
        record.stepped_with_gradient = record.stepped_with_gradient or has_gradient(event.optimizer)

    def on_updated(self, event: Updated) -> None:
        record = self.record_of(event.optimizer)
        record.steps, record.stepped_at = record.steps + 1, event.site
        if not record.stepped_with_gradient:
            # With a closure, the gradient appears only inside the step.
            record.stepped_with_gradient = has_gradient(event.optimizer)
            record.stepped_with_zeros |= any(weight.grad is not None for weight in weights_of(event.optimizer))
            record.is_frozen = not any(weight.requires_grad for weight in weights_of(event.optimizer))

    def see_whether_scores_cancel(self, event: Differentiated) -> None:
        terms = [term for term in event.log_probs if term.action_has_graph]
        # An entropy bonus, as in SAC, weights all rows alike, and its gradient rightly cancels.
        if len({weight for term in terms for weight in term.gradient.ravel().tolist()}) <= _WEIGHTS_OF_A_BONUS:
            return
        reached: dict[Head, Any] = {}
        for each in event.trained:
            if each.acts and each.gradient is not None:
                reached[each.head] = reached.get(each.head, False) | each.gradient.any(0)
        if any(not columns[0] for columns in reached.values()):
            self.cancelled[terms[0].site] += 1
        elif reached:
            self.passing.add(terms[0].site)

    def on_differentiated(self, event: Differentiated) -> None:
        self.see_whether_scores_cancel(event)
        for head, each in {each.head: each for each in event.trained}.items():
            network = self.networks.get(head)
            is_settled = network and network.learns and network.acts and network.gradients >= ENOUGH_SIGHTINGS
            if is_settled or not (weights := alive(head.trained_weights or ())):
                continue
            network = network or self.networks.setdefault(head, _Network(each.site, each.width, checksum(weights)))
            network.acts |= each.acts
            network.gradients += 1
            if not network.learns:
                held = {id(weight) for optimizer in self.existing for weight in weights_of(optimizer)}
                network.learns = not held.isdisjoint(map(id, weights)) or checksum(weights) != network.first_checksum

    def idle_networks(self) -> list[_Network]:
        """Return the networks that act and get gradients, and yet do not learn."""
        if self.run.updates < ENOUGH_SIGHTINGS:
            return []
        # A teacher that acts has a student with the same outputs.
        student_widths = {each.width for each in self.networks.values() if each.learns and each.width > 1}
        acting = [each for each in self.networks.values() if each.acts and each.gradients >= ENOUGH_SIGHTINGS]
        return [each for each in acting if not each.learns and each.width not in student_widths]

    def findings(self) -> Iterator[tuple[Site, str]]:
        idle = self.idle_networks()
        for network in idle[:1]:
            yield network.site, (
                "this network chooses actions and gets gradients, but no optimizer holds any of its weights, so it "
                "never changes. Give its `parameters()` to the optimizer"
            )  # fmt: skip
        for site, count in self.cancelled.items():
            if count >= ENOUGH_SIGHTINGS and site not in self.passing:
                yield site, (
                    f"in {count:,} updates this log-probability had a gradient, and the mean that the policy gives "
                    "got exactly 0, so it never learns. The action is an `rsample()` that keeps its own gradient, "
                    "which cancels the other. Write `sample()`, or detach the action"
                )  # fmt: skip
        for optimizer in self.optimizers:
            if optimizer.steps_in_vain() and optimizer.stepped_at and not idle:
                yield optimizer.stepped_at, (
                    f"none of this optimizer's {optimizer.steps:,} steps had a gradient, so its weights never change. "
                    "Call `zero_grad()` before `backward()` and not after it, and check that the loss is not detached"
                )  # fmt: skip

    def objection(self) -> str | None:
        if self.run.met_cuda_graph:
            return None
        for optimizer in self.optimizers:
            is_expected_to_step = optimizer.was_given_gradient or not self.run.updates
            if (site := optimizer.built_at) and is_expected_to_step and not optimizer.steps:
                return (
                    f"the optimizer that is built at {site.file}:{site.line} never stepped, so its training was not "
                    "audited. Run more steps, or look for the cause. For a run that only evaluates, ignore the rule "
                    f"{self.name}"
                )
        return None

    def skip_reason(self) -> str | None:
        is_trained = any(each.acts and each.gradients >= ENOUGH_SIGHTINGS for each in self.networks.values())
        if is_trained and self.run.updates >= ENOUGH_SIGHTINGS:
            return None
        if self.run.updates < ENOUGH_SIGHTINGS or any(each.acts for each in self.networks.values()):
            return self.run.why_untraced() or NotYet("too few updates trained a network that acts")
        return self.run.why_untraced() or "no network that was trained was seen to choose an action"
