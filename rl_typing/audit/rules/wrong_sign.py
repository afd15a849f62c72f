from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from math import isnan
from statistics import StatisticsError, correlation

from ..._support.sites import Site
from .._events import BackwardStarting, Differentiated, Pass, UpdateStarting
from .._networks import Head, alive
from .._run import Run
from ._critics import CriticRule
from ._rule import ENOUGH_SIGHTINGS

# A policy's weights are compared with the critic's errors in groups of this many steps, up to a limit.
_GROUP_SIZE, _MOST_GROUPS = 16, 40
# An advantage need not be this critic's own error, so a group counts from a clear correlation, and most must agree.
_CLEAR_CORRELATION, _LEAST_SHARE = 0.5, 0.8
# Of gradients that are accumulated, the last few are enough.
_MOST_WAITING = 4

_ENTROPY = "the loss rises with this policy's entropy, so it punishes exploration. Subtract the entropy bonus"
_UNLESS = ", unless the env's reward is a cost"
_ACTOR = f"the actor is trained to lower this critic's output, which is its return. Negate the actor's loss{_UNLESS}"
_POLICY_GRADIENT = (
    f"the higher an action's advantage, the less likely the update makes it. Negate the policy loss{_UNLESS}"
)


class WrongSign(CriticRule):
    """A term of the loss has the wrong sign, so the update does the opposite of what was meant.

    The rule looks for an entropy bonus that shrinks the entropy, an actor that pushes its critic's output down, and a
    policy gradient that makes actions with a high advantage less likely. The entropy may be a distribution's, or a
    softmax times its own logarithm. The audit takes the env's reward for something to maximise: if it is a cost,
    silence the line. A critic of the negated reward is left alone, and so is a script that ascends its gradient, by
    hand or with `maximize=True`.
    """

    name = "wrong-sign"
    example = """
        - loss = policy_loss + 0.01 * dist.entropy().mean()
        + loss = policy_loss - 0.01 * dist.entropy().mean()
    """
    may_be_on_purpose = True

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        # The backward passes through a policy that no optimizer has applied yet.
        self.waiting: deque[Differentiated] = deque(maxlen=_MOST_WAITING)
        self.has_updated = False
        # The updates that pushed each of these down (`True`) or up (`False`).
        self.entropy: Counter[tuple[Site, bool]] = Counter()
        self.values: Counter[tuple[Site, Head, bool]] = Counter()
        self.bonuses: Counter[Site] = Counter()
        # Since the last env step, by observation: each critic's error, and the gradient at `log_prob` with its line.
        self.errors: defaultdict[Head, dict[int, float]] = defaultdict(dict)
        self.weights: dict[int, tuple[Site, float]] = {}
        self.last_step = 0
        self.pairs: defaultdict[tuple[Site, Head], list[tuple[float, float]]] = defaultdict(list)

    def on_differentiated(self, event: Differentiated) -> None:
        if event.entropies or event.log_probs or any(map(_scores_actions, event.trained)):
            self.waiting.append(event)
        else:
            self.judge(event)

    def on_update_starting(self, event: UpdateStarting) -> None:
        """A sign means something only once an optimizer descends the gradient. Some scripts ascend it."""
        groups = [group for group in event.optimizer.param_groups if not group.get("maximize")] if self.waiting else []
        held = {id(weight) for group in groups for weight in group["params"]}
        for waiting in list(self.waiting):
            policies = [each.head for each in waiting.trained if each.acts]
            weights = {id(weight) for head in policies for weight in alive(head.trained_weights or ())}
            if held and not (weights and held.isdisjoint(weights)):
                self.waiting.remove(waiting)
                self.judge(waiting)
        self.has_updated = True

    def on_backward_starting(self, event: BackwardStarting) -> None:
        if self.has_updated:
            self.waiting.clear()
        self.has_updated = False

    def judge(self, event: Differentiated) -> None:
        reached = [term for term in event.entropies if term.gradient.any()]
        self.entropy.update({(term.site, bool(term.gradient.min() > 0)) for term in reached})
        # A penalty that steers the entropy toward a target is no multiple of it.
        self.bonuses.update({term.site for term in reached if term.is_linear})
        if all(each.errors is None for each in event.trained):
            # No critic learns here, so one whose input comes from another network is being used to train that.
            for each in event.trained:
                if _scores_actions(each) and each.gradient is not None and each.gradient.any():
                    self.values[each.site, each.head, bool(each.gradient.min() >= 0)] += 1
        if all(len(pairs) < _GROUP_SIZE * _MOST_GROUPS for pairs in self.pairs.values()):
            self.pair_weights_with_errors(event)

    def pair_weights_with_errors(self, event: Differentiated) -> None:
        if self.last_step != self.run.steps:
            self.errors, self.weights, self.last_step = defaultdict(dict), {}, self.run.steps
        for term in event.log_probs:
            for step, weight in zip(term.rows, term.gradient.sum(1).tolist(), strict=False):
                # A clipped row has no gradient.
                if step and weight:
                    self.weights[step.serial] = term.site, weight * len(term.rows)
        for each in event.trained:
            for step, error in zip(each.rows, [] if each.errors is None else each.errors.tolist(), strict=False):
                if step and not isnan(error):
                    self.errors[each.head][step.serial] = error
        matched = set()
        for head, errors in self.errors.items():
            for serial in [serial for serial in self.weights if serial in errors]:
                site, weight = self.weights[serial]
                self.pairs[site, head].append((weight, errors.pop(serial)))
                matched.add(serial)
        self.weights = {serial: weight for serial, weight in self.weights.items() if serial not in matched}

    def learns_rewards(self, head: Head) -> bool:
        return any(each.rises_with_reward and each.head.is_same_network(head) for each in self.critics)

    def pushes_on_reward_critics(self) -> dict[tuple[Site, Head, bool], int]:
        return {key: count for key, count in self.values.items() if self.learns_rewards(key[1])}

    def policy_directions(self) -> Iterator[tuple[Site, int]]:
        """Yield 1 for a `log_prob` whose gradient clearly rises with a critic's error, and -1 if it clearly falls."""
        for (site, head), pairs in self.pairs.items():
            if not self.learns_rewards(head):
                continue
            signs: Counter[int] = Counter()
            for start in range(0, len(pairs) - _GROUP_SIZE + 1, _GROUP_SIZE):
                weights, errors = zip(*pairs[start : start + _GROUP_SIZE], strict=True)
                with suppress(StatisticsError):  # All the weights are equal, as in an entropy bonus.
                    strength = correlation(weights, errors)
                    signs[(strength > _CLEAR_CORRELATION) - (strength < -_CLEAR_CORRELATION)] += 1
            enough = max(ENOUGH_SIGHTINGS, _LEAST_SHARE * signs.total())
            yield from ((site, sign) for sign in (1, -1) if signs[sign] >= enough)

    def findings(self) -> Iterator[tuple[Site, str]]:
        if all(is_down for _, is_down in self.entropy):
            yield from ((site, _ENTROPY) for site, count in self.bonuses.items() if count >= ENOUGH_SIGHTINGS)
        pushes = self.pushes_on_reward_critics()
        if all(is_down for _, _, is_down in pushes):
            sites = [site for (site, _, _), count in pushes.items() if count >= ENOUGH_SIGHTINGS]
            yield from ((site, _ACTOR) for site in sites[:1])  # Twin critics show one mistake.
        directions = list(self.policy_directions())
        if all(sign > 0 for _, sign in directions):
            yield from ((site, _POLICY_GRADIENT) for site, _ in directions)

    def skip_reason(self) -> str | None:
        judges_actor = max(self.pushes_on_reward_critics().values(), default=0) >= ENOUGH_SIGHTINGS
        if judges_actor or any(self.policy_directions()):
            return None
        return self.why_no_critic() or "no policy loss could be compared with a critic of the env's rewards"


def _scores_actions(each: Pass) -> bool:
    """Tell whether an output may be a critic's, for actions that another network has just given."""
    return each.width == 1 and each.input_has_graph
