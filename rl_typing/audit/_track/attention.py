"""Choosing the updates and the steps to look into, since looking into all of them would be slow."""

from weakref import WeakSet

from .._dispatch import Listener
from .._events import Acted, Differentiated, EnvReset, EpisodeEnded, OptimizerBuilt, Sampled, StepStarting
from .._records import Ending, Run
from .targets import Targets

# A loop repeats itself, so ever fewer of its updates are looked into: up to each count, one in so many. Primes meet
# every phase of a loop.
_FIRST_UPDATES = 16
_INTERVALS = ((_FIRST_UPDATES, 1), (64, 7), (500, 23))
_LAST_INTERVAL = 101
# Each optimizer's first updates are looked into, as a critic's turn may come only after many updates of the actor.
_UPDATES_OF_A_NEW_OPTIMIZER = 8
# Further epochs on one rollout show nothing new. After enough looks for a finding, one update in so many will do.
_LOOKS_AT_A_ROLLOUT, _INTERVAL_IN_EPOCHS = 3, 23
# Broadcasts, and the values that a rollout stores, are watched for up to this many updates.
_EARLY_UPDATES = 200
# Shapes are the same in each round of a loop, and this many updates are a round of SAC or TD3.
_FIRST_UPDATES_FOR_SHAPES = 6
# An episode's last step is rare, and is trained on soon after it, so the updates that follow one are looked into too.
_UPDATES_AFTER_AN_ENDING = 6
# For each kind of ending. The second bounds the cost where no critic can be read.
_ENDINGS_SOUGHT, _MOST_EXTRA_UPDATES = 10, 120
# An update may follow any of this many steps since the last one. After that it is expected only at an episode's end,
# after as many steps as last time, or after a multiple of one of these numbers, as rollouts have round lengths.
_SHORT_GAP, _ROUND_IN_BINARY, _ROUND_IN_DECIMAL = 16, 16, 10
# After a network has acted on this many steps, one in so many is enough, unless its calls are needed later.
_FIRST_STEPS, _STEP_INTERVAL = 24, 23
# And fewer still once an env has taken this many. An env for evaluation has a count of its own.
_EARLY_STEPS, _LATE_STEP_INTERVAL = 1000, 101


class UpdateAttention(Listener):
    """Sets `run.is_looking` for the coming update, and `run.expects_update` if that may come before the next step."""

    def __init__(self, run: Run, targets: Targets) -> None:
        self.run, self.targets = run, targets
        self.extra_updates = 0
        self.budget = dict.fromkeys(Ending, _MOST_EXTRA_UPDATES)
        self.is_sampled_update, self.was_looking = True, False
        # The calls of `step` up to the last update, and those between the two before.
        self.calls_at_last_update = self.last_gap = 0
        # Whether the coming update has been expected ever since the last step.
        self.was_foreseen = True
        self.optimizers: WeakSet[object] = WeakSet()
        # The updates before the newest optimizer's first.
        self.newest_optimizer_began = 0
        # The updates that were looked into since the last step.
        self.looks = 0

    @property
    def gap(self) -> int:
        """The calls of `step` since the last update."""
        return self.run.step_calls - self.calls_at_last_update

    def on_step_starting(self, event: StepStarting) -> None:
        self.run.expects_update = self.was_foreseen = self.run.is_looking and (
            self.gap <= _SHORT_GAP or self.gap == self.last_gap or _is_round(event.env.steps + 1)
        )

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        has_budget = self.run.updates and self.budget[event.ending] > 0
        if has_budget and self.targets.endings_read(event.ending) < _ENDINGS_SOUGHT:
            self.budget[event.ending] -= _UPDATES_AFTER_AN_ENDING - self.extra_updates
            self.extra_updates, self.run.is_looking = _UPDATES_AFTER_AN_ENDING, True
        env = event.final.episode.lane.env
        if len(env.lanes) == 1 or env.is_multi_agent or self.gap <= _SHORT_GAP:
            self.run.expects_update = self.was_foreseen = self.run.is_looking

    def choose_for_next_update(self, stepped: object) -> None:
        count, gap = self.run.updates, self.gap
        if count < _EARLY_UPDATES and stepped not in self.optimizers:
            self.optimizers.add(stepped)
            self.newest_optimizer_began = count - 1
        self.extra_updates = max(0, self.extra_updates - 1)
        self.was_looking = self.run.is_looking
        self.looks = (0 if gap else self.looks) + self.was_looking
        self.is_sampled_update = self.is_sampled(count)
        self.run.is_looking = self.run.expects_update = self.is_sampled_update or self.extra_updates > 0
        self.calls_at_last_update, self.last_gap = self.run.step_calls, gap or self.last_gap
        # The next step clears away what was tracked for this update.
        if self.was_looking:
            self.run.routine_until = 0

    def is_sampled(self, count: int) -> bool:
        if count < self.newest_optimizer_began + _UPDATES_OF_A_NEW_OPTIMIZER:
            return True
        repeats_rollout = self.looks >= _LOOKS_AT_A_ROLLOUT and self.targets.has_whole_rollout()
        return count % max(_interval_at(count), _INTERVAL_IN_EPOCHS if repeats_rollout else 1) == 0

    def wants_shapes(self) -> bool:
        """Tell whether to watch for broadcasts, which slows every torch call and so ends with the early updates."""
        if not (self.run.expects_update and self.is_sampled_update):
            return False
        count = self.run.updates
        is_first = count < _FIRST_UPDATES_FOR_SHAPES or count == self.newest_optimizer_began + 1
        return is_first or _FIRST_UPDATES <= count < _EARLY_UPDATES


def _interval_at(count: int) -> int:
    for last, interval in _INTERVALS:
        if count < last:
            return interval
    return _LAST_INTERVAL


def _is_round(count: int) -> bool:
    return count % _ROUND_IN_BINARY == 0 or count % _ROUND_IN_DECIMAL == 0


class StepAttention(Listener):
    """Sets `run.is_watching_step`: whether the calls with one row for each env are tracked until the next step."""

    def __init__(self, run: Run, targets: Targets) -> None:
        self.run, self.targets = run, targets
        self.steps_acted = 0
        # The script has its own names for observations, or its losses are made of these calls.
        self.needs_all_calls = False
        self.gives_values = self.is_off_policy = False

    def on_acted(self, event: Acted) -> None:
        self.steps_acted += 1
        self.needs_all_calls |= event.keeps_graphs
        for each in event.since_last_backward:
            self.needs_all_calls |= each.is_renamed
            self.gives_values |= each.width == 1

    def on_sampled(self, event: Sampled) -> None:
        # An actor that learns through `rsample` is trained on a replay buffer, and its critic too.
        self.is_off_policy |= event.is_reparameterised

    def on_differentiated(self, event: Differentiated) -> None:
        self.needs_all_calls |= any(len(each.rows) <= self.run.most_lanes for each in event.trained)

    def on_step_starting(self, event: StepStarting) -> None:
        calls, interval = self.run.step_calls, _STEP_INTERVAL if event.env.steps < _EARLY_STEPS else _LATE_STEP_INTERVAL
        self.run.routine_until = calls - calls % interval + interval
        is_sampled = self.steps_acted < _FIRST_STEPS or calls % interval == 0
        is_needed = self.needs_all_calls or (self.gives_values and self.may_use_values())
        self.run.is_watching_step = is_sampled or is_needed or bool(self.run.expects_update and self.run.updates)

    def may_use_values(self) -> bool:
        """GAE builds its targets from the values of the rollout."""
        return not self.is_off_policy and self.run.updates < _EARLY_UPDATES and not self.targets.has_enough_to_fit()

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        """The calls after an ending show what the first env acts on then, and what each final observation is worth."""
        lane = event.final.episode.lane
        # A script may ask for a value only at an ending, which the first few will show.
        may_give_values = self.gives_values or self.run.endings[event.ending] <= _ENDINGS_SOUGHT
        if may_give_values or lane is lane.env.lanes[0] or lane.env.is_multi_agent:
            self.run.is_watching_step |= self.targets.wants(event.ending)

    def on_env_reset(self, event: EnvReset) -> None:
        self.run.is_watching_step = True

    def on_optimizer_built(self, event: OptimizerBuilt) -> None:
        """A new learner may act in another way."""
        self.steps_acted, self.run.is_watching_step = 0, True
