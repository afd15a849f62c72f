"""Following each lane through its episodes, whatever the env's API."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from weakref import finalize, ref

import numpy as np

from ..._support.sites import Site, user_site
from .._events import EnvReset, EpisodeEnded, Event, SteppedAfterEnd, StepStarting
from .._records import ActionSpace, Autoreset, Ending, Env, Episode, Lane, Observation
from .._run import Run
from .._sampler import current_place
from .arrays import Array, arrays_in, first_number
from .clock import EPISODES_COMPARED, LARGEST_WITH_A_CLOCK, ClockSearch
from .observations import Observations


@dataclass(slots=True)
class StepResult:
    """What a step gave. `obs` is one observation, a batch for a vector env, or a list for a multi-agent env."""

    obs: Any
    rewards: Sequence[float]
    endings: Sequence[Ending | None]
    # The final observations that the info holds, by their place in the batch.
    finals: Mapping[int, object] = field(default_factory=dict)
    was_reset_inside: bool = False
    final_changed_in_place: bool = False
    # What the layers inside returned, where that is wanted: the layer's depth, its lane or `None` for all, and the obs.
    inner: Sequence[tuple[int, int | None, object]] = ()


class Episodes:
    def __init__(
        self,
        run: Run,
        send: Callable[[Event], None],
        observations: Observations,
        before_each_step: Sequence[Callable[[], None]],
    ) -> None:
        self.run, self.send, self.observations, self.before_each_step = run, send, observations, before_each_step
        # By the innermost env, which a script may reach through any of its wrappers.
        self.envs: dict[int, Env] = {}
        self.serials = count()

    def find(self, env: Any) -> Env | None:
        return self.envs.get(id(innermost(env)))

    def add(self, env: Any, record: Env) -> Env:
        self.envs[id(innermost(env))], record.handle, record.clock = record, ref(env), ClockSearch()
        finalize(innermost(env), self.envs.pop, id(innermost(env)), None)
        self.run.has_time_limit |= record.has_time_limit
        self.count_lanes(record)
        return record

    def add_agent(self, env: Env, agent: object, actions: ActionSpace) -> None:
        env.lanes.append(env.lanes_by_agent.setdefault(agent, Lane(env, actions)))
        self.count_lanes(env)

    def count_lanes(self, env: Env) -> None:
        self.run.most_lanes = max(self.run.most_lanes, sum(len(each.lanes) for each in list(self.envs.values())))
        self.run.value_widths.update(lane.actions.choices for lane in env.lanes[-1:] if lane.actions.choices)

    def reset(
        self, site: Site, env: Env, lanes: Sequence[Lane | None], obs: Any, seeds: Sequence[object], own: Sequence[Any]
    ) -> None:
        """Begin an episode in each lane, but for those masked out as `None`. `own` are the sub-envs' own seeds."""
        pairs = zip(lanes, seeds, strict=True)
        firsts = [self._begin(Episode(lane, seed, site)) if lane else None for lane, seed in pairs]
        self._hash(env, obs, firsts)
        self.send(EnvReset(site, env, [first.episode for first in firsts if first], own, None in lanes))

    def first_seen(self, lane: Lane, obs: object) -> None:
        """Take an agent's first observation, which an AEC env gives only at its first turn."""
        first = lane.newest or self._begin(Episode(lane))
        if not first.digest:
            self.observations.add(obs, [first], is_batch=False)

    def _begin(self, episode: Episode) -> Observation:
        lane, first = episode.lane, Observation(episode, 0, next(self.serials))
        if lane.newest:
            lane.newest.restart = first
        episode.follows = lane.ending
        lane.newest, lane.ending, lane.awaits_result = first, None, False
        return first

    def _hash(self, env: Env, obs: Any, records: Sequence[Observation | None]) -> None:
        if env.is_multi_agent:
            for each, record in zip(obs, records, strict=True):
                self.observations.add(each, [record], is_batch=False)
        else:
            self.observations.add(obs, records, env.is_vector)
        if not (env.clock and env.clock.wants_more):
            return
        for at, record in enumerate(records[:EPISODES_COMPARED]):
            if record and env.clock.wants(record.episode, record.number):
                own = obs[at] if env.is_multi_agent else obs
                env.clock.add(None, record.episode, record.number, _vector(own, at if env.is_vector else None))

    def step_starting(self, env: Env, lanes: Sequence[Lane], actions: Sequence[Any]) -> None:
        for callback in self.before_each_step:
            callback()
        place = current_place()
        self.send(StepStarting(place[0], place, env, lanes, actions))
        if env.is_multi_agent:
            for lane in lanes:
                lane.awaits_result = True
        for lane, action in zip(lanes, actions, strict=False):
            if lane.newest:
                lane.newest.action = action if type(action) is int else first_number(action)
            if lane.actions.low and not lane.actions.is_discrete:
                self._count_box_action(lane.actions, action)

    def _count_box_action(self, space: ActionSpace, action: object) -> None:
        numbers = [number for part in arrays_in(action) for number in part.ravel().tolist()]
        if len(numbers) == len(space.low):
            self.run.actions_in_a_box += 1
            self.run.actions_outside_their_box += not space.contains(numbers)

    def stepped(self, env: Env, lanes: Sequence[Lane], step: StepResult) -> None:
        self.run.steps += 0 if env.is_multi_agent else len(lanes)
        env.steps += 1
        if not (env.is_vector or env.is_multi_agent or step.was_reset_inside):
            self._see_whether_over(lanes[0], step.endings[0])
        ended, newest = [], []
        for at, lane in enumerate(lanes):
            if end := self._advance(lane, step, at):
                ended.append(end)
            # Until an env has shown its mode, what it returns at an ending may be the final observation or a first one.
            newest.append(None if end and env.autoreset is Autoreset.UNKNOWN else lane.newest)
        self._hash(env, step.obs, newest)
        if step.inner:
            _note_inner_observations(env, step)
        if ended:
            self._note_endings(user_site(), env, ended, step)

    def _see_whether_over(self, lane: Lane, ending: Ending | None) -> None:
        # If the flag is gone, a planner may have put back an earlier state.
        if lane.ending and ending and lane.newest:
            self.send(SteppedAfterEnd(user_site(), lane.newest.episode, lane.ending, ending, _is_over_for_us(lane)))

    def _note_endings(self, site: Site, env: Env, ended: list[tuple[Ending, Observation]], step: StepResult) -> None:
        for ending, final in ended:
            env.endings += 1
            self.run.endings[ending] += 1
            self.run.episode_lengths.append(final.number)
            self.send(EpisodeEnded(site, ending, final, final.restart, step.final_changed_in_place))

    def _advance(self, lane: Lane, step: StepResult, at: int) -> tuple[Ending, Observation] | None:
        """Record one lane's step, and return the ending and the final observation if it ended the episode."""
        last, ending, had_ended = lane.newest or self._begin(Episode(lane)), step.endings[at], lane.ending
        last.reward, last.ending, lane.awaits_result = step.rewards[at], ending, False
        if ending and _is_over_for_us(lane):
            _take_back_truncation(last)
        if self.run.time_limit and not ending and last.number >= self.run.time_limit:
            self.run.time_limit_failed = True
        if had_ended and not ending and _only_resets(lane.env, step, at):
            last.only_resets = True
            self.run.reset_only_steps += 1
            self._begin(Episode(lane))
            return None
        episode = last.episode
        if lane.env.autoreset is Autoreset.UNKNOWN and _shows_same_step_mode(last, step, at):
            lane.env.autoreset = Autoreset.SAME_STEP
        # No evaluation has an update between two of its steps.
        if episode.steps and episode.updates_at_last_step != self.run.updates:
            episode.note_training()
        episode.steps, episode.updates_at_last_step = episode.steps + 1, self.run.updates
        newest = last.next = lane.newest = Observation(episode, last.number + 1, next(self.serials), last)
        lane.ending = ending
        if not ending or had_ended:
            return None
        has_restarted = step.was_reset_inside or lane.env.autoreset in (Autoreset.SAME_STEP, Autoreset.UNKNOWN)
        if has_restarted or _has_final_obs(lane.env, step, at):
            self.observations.add(step.finals.get(at), [newest], is_batch=False)
            self._begin(Episode(lane))
        return ending, newest


def innermost(env: Any) -> Any:
    """Return the env inside any wrappers."""
    return getattr(env, "unwrapped", env)


def _is_over_for_us(lane: Lane) -> bool:
    """Tell whether a lane's episode has ended only because the audit has shortened its time limit."""
    real_limit, newest = lane.env.real_limit, lane.newest
    return bool(lane.ending is Ending.TRUNCATED and real_limit and newest and newest.number < real_limit)


def _take_back_truncation(step: Observation) -> None:
    """The script goes on past the audit's time limit, so its steps are ordinary ones up to the env's own."""
    if step.previous:
        step.previous.ending = None
    if step.ending is Ending.TRUNCATED and step.number + 1 != step.episode.lane.env.real_limit:
        step.ending = None


def _vector(obs: Any, row: int | None) -> Array:
    """Join the parts of an observation, or of one row of a batch, that are small enough to hold a clock."""
    parts = (part if row is None or not part.ndim else part[row % len(part)] for part in arrays_in(obs))
    return np.concatenate([[], *(part.ravel() for part in parts if part.size <= LARGEST_WITH_A_CLOCK)])


def _note_inner_observations(env: Env, step: StepResult) -> None:
    """A wrapper that normalises with running statistics hides a clock from us, and not from the agent."""
    for at, lane in enumerate(env.lanes[:EPISODES_COMPARED]):
        if not (env.clock and (newest := lane.newest) and newest.number):
            continue
        size = _vector(step.obs, at if env.is_vector else None).size
        for depth, own_lane, obs in step.inner:
            if own_lane in (at, None) and env.clock.wants(newest.episode, newest.number):
                vector = _vector(obs, at if own_lane is None else None)
                # A wrapper that changes the size may have dropped the clock.
                if vector.size == size:
                    env.clock.add(depth, newest.episode, newest.number, vector)


def _only_resets(env: Env, step: StepResult, at: int) -> bool:
    # An env that declares no mode is in next-step mode, as Gymnasium's wrappers assume, if the step gave no reward.
    assumed = env.autoreset is Autoreset.UNDECLARED and step.rewards[at] == 0
    return step.was_reset_inside or env.autoreset is Autoreset.NEXT_STEP or assumed


def _shows_same_step_mode(last: Observation, step: StepResult, at: int) -> bool:
    """The step after an ending would have no reward if it only reset the env, and keep its flag if nothing did."""
    follows_ending = last.number == 0 and last.episode.follows is not None and last.episode.site is None
    return step.finals.get(at) is not None or (follows_ending and abs(step.rewards[at]) > 0 and not step.endings[at])


def _has_final_obs(env: Env, step: StepResult, at: int) -> bool:
    return env.autoreset is Autoreset.UNDECLARED and step.finals.get(at) is not None
