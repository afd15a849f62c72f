from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import Enum
from typing import TypeAlias

from ..._support.sites import Site
from .._events import Acted, Pass
from .._networks import Head
from .._records import Lane, Observation
from .._run import Run
from ._rule import ENOUGH_SIGHTINGS, Rule

# A transform of the script's own that gives the same fractions for this many different observations is not given them.
_ENOUGH_REPEATS = 10
# The line that calls a network, and the place in the script that steps the env after it.
_Use: TypeAlias = tuple[Site, tuple[Site, ...]]


class _When(Enum):
    AFTER_STEP = "After each step, keep what the env returned: `obs = next_obs`"
    AFTER_RESET = "It happens as episodes begin, so keep what reset returns: `obs, info = env.reset()`"


class StaleObs(Rule):
    """The network that chooses actions is given an older observation, and not the newest one.

    Where the script transforms its observations itself, the proof is an input that never changes within an episode.
    """

    name = "stale-obs"
    example = """
          next_obs, reward, terminated, truncated, info = env.step(action)
          buffer.add(obs, action, reward, next_obs, terminated)
        + obs = next_obs
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.stale: Counter[tuple[_Use, _When]] = Counter()
        self.fresh: Counter[tuple[_Use, _When]] = Counter()
        # Lines that look at an older observation while another network acts on the newest.
        self.bystanders: set[_Use] = set()
        self.last_stale: Observation | None = None
        self.judged = 0
        # For transformed observations: the last input with its observation, and how often the next was the same.
        self.last_input: tuple[int, Observation] | None = None
        self.repeats: Counter[_Use] = Counter()
        self.input_changes: set[tuple[Site, ...]] = set()

    def on_acted(self, event: Acted) -> None:
        if event.input_hash is not None and event.place not in self.input_changes:
            self.compare_inputs(event, event.input_hash)
        offers: defaultdict[Lane, list[tuple[Pass, Observation]]] = defaultdict(list)
        for each in event.since_last_backward:
            if observation := _one_for_each_env(each):
                offers[observation.episode.lane].append((each, observation))
        for lane, own in offers.items():
            self.judge(lane, own, event)

    def judge(self, lane: Lane, offers: list[tuple[Pass, Observation]], event: Acted) -> None:
        when = _When.AFTER_STEP if lane.newest and lane.newest.number else _When.AFTER_RESET
        # A value of the newest observation says nothing of what the action was chosen from.
        choosing = [(each, observation) for each, observation in offers if each.width != 1 or each.looks_like_action]
        stale = [(each, observation) for each, observation in choosing if observation is not lane.newest]
        self.judged += bool(choosing)
        if len(stale) < len(choosing):
            fresh = (each for each, observation in choosing if observation is lane.newest)
            self.fresh.update(((each.first_site, event.place), when) for each in fresh)
            self.bystanders.update((each.first_site, event.place) for each, _ in stale if when is _When.AFTER_STEP)
        elif stale:
            first, observation = stale[0]
            is_stuck, self.last_stale = observation is self.last_stale, observation
            acts = any(each.looks_like_action for each, _ in stale)
            use = first.first_site, event.place
            self.stale[use, when] += is_stuck or (acts and first.head not in _given_newest(event))

    def compare_inputs(self, event: Acted, input_hash: int) -> None:
        if not (newest := event.lanes[0].newest) or not event.since_last_backward:
            return
        last, self.last_input = self.last_input, (input_hash, newest)
        if last and last[1].episode is newest.episode and last[1].digest != newest.digest:
            if last[0] != input_hash:
                self.input_changes.add(event.place)
            self.repeats[event.since_last_backward[-1].first_site, event.place] += 1

    def findings(self) -> Iterator[tuple[Site, str]]:
        for (use, when), count in self.stale.items():
            is_usual = count >= ENOUGH_SIGHTINGS and count > 2 * self.fresh[use, when] and use not in self.bystanders
            is_right_after_steps = self.fresh[use, _When.AFTER_STEP] > self.stale[use, _When.AFTER_STEP]
            if is_usual and (when is _When.AFTER_STEP or is_right_after_steps):
                yield use[0], _message(count, when)
        for (site, place), count in self.repeats.items():
            if count >= _ENOUGH_REPEATS and place not in self.input_changes:
                yield site, _message(count, _When.AFTER_STEP)

    def skip_reason(self) -> str | None:
        if not self.run.uses_torch:
            return self.run.why_no_update()
        if self.judged > ENOUGH_SIGHTINGS:
            return None
        if self.last_input:
            return "the script transforms its observations, so only an input that never changes would show"
        return "no network acted on observations that could be traced"


def _one_for_each_env(each: Pass) -> Observation | None:
    """Return the first row's observation, if the pass has an env's own observations and no two of one lane."""
    if each.is_renamed or not each.is_whole:
        return None
    is_apart = len(each.rows) == 1 or len({row.episode.lane for row in each.rows if row}) == len(each.rows)
    return each.rows[0] if is_apart else None


def _given_newest(event: Acted) -> set[Head]:
    passes = (*event.earlier, *event.since_last_backward)
    return {each.head for each in passes if (first := each.rows[0]) and first is first.episode.lane.newest}


def _message(count: int, when: _When) -> str:
    return f"{count:,} times this network chose an action from an older observation, and not the newest. {when.value}"
