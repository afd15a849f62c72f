"""Rules about which observations a network is given, and which of them get a gradient."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any
from weakref import WeakKeyDictionary

from .._record import Backward, Call, Lane, Record, Seen, Site
from ._rule import Rule

_UNRECOGNISED = "no update had observations that could be recognised"


class ResetStepTrained(Rule):
    name, lack = "reset-step-trained", "no recognised update followed a next-step autoreset"
    message = (
        "a gradient reached this network's output for an episode's last observation {count:,} times. In next-step mode "
        "the step from there only resets, and is no transition. Mask or drop it, or use AutoresetMode.SAME_STEP"
    )

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.given_starts: set[Site] = set()

    def on_backward(self, backward: Backward) -> None:
        for call in backward.calls if self.record.resetting_steps else ():
            trained = call.trained()
            self.applied |= bool(trained)
            if any(seen.number == 0 for seen in trained):
                self.given_starts.add(call.site)
            # A model of the world, or a target, rightly has a last observation as the one that an action led to.
            lasts = [seen for seen in trained if seen.resets and call.gives_actions_or_values(seen.episode.lane)]
            earlier = backward.calls[-32:] if call.count > self.record.lanes else ()
            if lasts and not call.mixed and not any(_leads_to(other, call) for other in earlier):
                self.counts[call.site,] += len(lasts)

    def is_sure(self, site: Site, *details: Any) -> bool:
        # What is given only next observations never meets an episode's first.
        return site in self.given_starts

    def findings(self) -> Iterator[tuple[Site, str]]:
        # An actor and its critics show one mistake.
        yield from list(super().findings())[:1]


class StaleObs(Rule):
    name, lack = "stale-obs", "no network was given observations that could be recognised"
    message = "{count:,} times this network chose an action from an older observation, and not the newest. {0}"

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        # For each env since its last step: the calls since the last backward pass, and the modules given its newest.
        self.offers: defaultdict[Lane, deque[tuple[Call, Seen]]] = defaultdict(lambda: deque(maxlen=16))
        self.informed: set[int] = set()
        self.last: Seen | None = None
        self.fresh: Counter[tuple[Site, str]] = Counter()
        self.bystanders: set[Site] = set()

    def on_called(self, call: Call) -> None:
        seen = call.rows[0] if call.rows else None
        if seen and call.whole and call.count <= self.record.lanes:
            if seen is seen.episode.lane.newest:
                self.informed.add(id(call.module))
            if call.count == 1 or len({each.episode.lane for _, each in call.known()}) == call.count:
                self.offers[seen.episode.lane].append((call, seen))

    def on_backward(self, backward: Backward) -> None:
        self.offers.clear()

    def on_stepped(self, lane: Lane) -> None:
        if not (offers := self.offers.pop(lane, None)) or not lane.newest:
            return
        self.applied, when = True, _AFTER_STEP if lane.newest.number else _AFTER_RESET
        # A value of the newest observation says nothing of what the action was chosen from.
        choosing = [(call, seen) for call, seen in offers if call.width != 1 or 1 in lane.widths]
        stale = [(call, seen) for call, seen in choosing if seen is not lane.newest]
        if len(stale) < len(choosing):
            self.fresh.update((call.site, when) for call, seen in choosing if seen is lane.newest)
            self.bystanders.update(call.site for call, _ in stale if when is _AFTER_STEP)
        elif stale:
            call, seen = stale[0]
            stuck, self.last = seen is self.last, seen
            acts = any(each.gives_actions_or_values(lane) for each, _ in stale)
            self.counts[call.site, when] += stuck or (acts and id(call.module) not in self.informed)
        self.informed.clear()

    def is_sure(self, site: Site, *details: Any) -> bool:
        (when,) = details
        otherwise_right = self.fresh[site, _AFTER_STEP] > self.counts[site, _AFTER_STEP]
        mostly = self.counts[site, when] > 2 * self.fresh[site, when]
        return mostly and site not in self.bystanders and (when is _AFTER_STEP or otherwise_right)


_AFTER_STEP = "After each step, keep what the env returned: `obs = next_obs`"
_AFTER_RESET = "It happens as episodes begin, so keep what reset returns: `obs, info = env.reset()`"
_BUILDS: WeakKeyDictionary[Any, object] = WeakKeyDictionary()


def _build(call: Call) -> object:
    """Return what a network and its target have in common."""
    if call.module not in _BUILDS:
        _BUILDS[call.module] = type(call.module), tuple(tuple(weight.shape) for weight in call.module.parameters())
    return _BUILDS[call.module]


def _leads_to(first: Call, second: Call) -> list[tuple[int, int]]:
    """Pair the rows in which `second` has what followed `first`, if that holds for nearly all that are known."""
    # Some scripts leave the terminal rows out of one batch. The others may look up to 32 steps ahead.
    spare = len(first.rows) - len(second.rows)
    shorter, longer, sign = (second, first, -1) if spare > 0 else (first, second, 1)
    if first.rows is second.rows or abs(spare) > len(shorter.rows):
        return []
    others, pairs, known, shifts, reach = longer.rows, [], 0, abs(spare) + 1, 1 if spare else 32
    for at, seen in shorter.known():
        known += others[at] is not None
        for there in range(at, at + shifts):
            other = others[there]
            if other and other.episode is seen.episode and 0 < sign * (other.number - seen.number) <= reach:
                pairs.append((at, there) if sign > 0 else (there, at))
                break
        if known > 2 * len(pairs) + 8:
            return []
    return pairs if len(pairs) >= 0.8 * known else []


def _parts(call: Call) -> list[Call]:
    """Split a batch that holds observations and then those that followed them."""
    half = len(call.rows) // 2
    parts = [replace(call, rows=call.rows[at : at + half], gradient=call.gradient[at : at + half]) for at in (0, half)]
    return parts if half > 1 and _leads_to(*parts) else [call]


class SwappedObs(Rule):
    name, lack = "swapped-obs", _UNRECOGNISED
    message = (
        "in {count:,} updates this network was trained on the later observation of each step, with a target from the "
        "earlier one. obs and next_obs are swapped, where they are stored or where they are read"
    )

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.right = False

    def on_backward(self, backward: Backward) -> None:
        if self.right:  # One update in the right order settles it.
            return
        trained = [call for call in backward.calls[-8:] if call.gradient is not None and any(call.known())]
        targets = [call for call in backward.calls if call.gradient is None and call.rows]
        self.applied |= bool(trained)
        pairs = [(call, target) for call, target in product(trained, targets) if _build(call) == _build(target)]
        self.right = any(_leads_to(call, target) for call, target in pairs)
        for call, target in pairs:
            # A model of the world learns from the earlier ones too, and one of novelty has a target at the later ones.
            models = (_leads_to(other, call) for other in trained)
            novelty = (one is call and other.rows == call.rows for one, other in pairs)
            if _leads_to(target, call) and not any(models) and not any(novelty):
                self.counts[call.site,] += 1
                break

    def is_sure(self, site: Site, *details: Any) -> bool:
        return not self.right


class TargetNotDetached(Rule):
    name, lack, enough = "target-not-detached", _UNRECOGNISED, 10
    message = (
        "in {count:,} rows, the gradient at the next observation was {0} times that at the current one, so the loss "
        "also flows into its own target. Compute the target under `torch.no_grad()`, or `.detach()` it"
    )

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.judged: Counter[Site] = Counter()

    def on_backward(self, backward: Backward) -> None:
        # Twin critics share a target, so the gradients of like networks at the same rows are added up.
        groups: defaultdict[object, list[Call]] = defaultdict(list)
        for call in (part for each in backward.calls[-32:] if each.gradient is not None for part in _parts(each)):
            if first := next(call.known(), None):
                groups[_build(call), first, len(call.rows)].append(call)
                self.applied = True
        for now, later in product(groups.values(), repeat=2):
            if _build(now[0]) == _build(later[0]) and (rows := _leads_to(now[0], later[0])):
                here, there = (
                    [*map(sum, zip(*(call.gradient.sum(1).tolist() for call in calls), strict=True))]
                    for calls in (now, later)
                )
                lane = next(now[0].known())[1].episode.lane
                # An encoder that is asked to change slowly has a ratio of just -1 too.
                lowest = -1.0 if now[0].gives_actions_or_values(lane) else -0.999
                for ratio in (round(there[to] / here[at], 3) for at, to in rows if here[at] and there[to]):
                    self.judged[later[0].site] += 1
                    if lowest <= ratio <= -0.3:
                        self.counts[later[0].site, ratio] += 1

    def is_sure(self, site: Site, *details: Any) -> bool:
        return self.counts[(site, *details)] > 0.6 * self.judged[site]
