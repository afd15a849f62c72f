from collections import defaultdict, deque
from collections.abc import Iterator

from ..._support.sites import Site
from .._events import EnvReset, StepStarting
from .._records import Episode, Lane
from .._run import Run
from ._rule import ENOUGH_SIGHTINGS, Rule

# The latest episodes are enough to show a habit.
_EPISODES_KEPT = 500
# Two single envs that keep in step for this long are the sub-envs of a vector env of the script's own.
_STEPS_IN_TURN = 4
# Without torch, this many episodes that all went differently are not one evaluation repeated.
_DIFFERENT_EPISODES = 4


class SameSeed(Rule):
    """Sub-envs share a seed, or every training episode restarts from the same seed, so the agent meets only one start.

    A fixed seed for evaluation is fine. Without torch the audit cannot tell training from evaluation, so it reports
    restarts only if the run has no other episodes.
    """

    name = "same-seed"
    example = """
          if terminated or truncated:
        -     obs, info = env.reset(seed=seed)
        +     obs, info = env.reset()
    """
    may_be_on_purpose = True

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.begun: deque[Episode] = deque(maxlen=_EPISODES_KEPT)
        self.sharing: dict[Site, tuple[list[Lane], object]] = {}
        self.vector_lanes: deque[Lane] = deque(maxlen=_EPISODES_KEPT)
        self.stepped_last: Episode | None = None

    def on_env_reset(self, event: EnvReset) -> None:
        # A whole reset gives every lane the same argument, so one lane stands for all.
        self.begun += event.episodes if event.is_masked else event.episodes[:1]
        if event.is_masked or not event.env.is_vector or len(event.env.lanes) < 2:
            return
        self.vector_lanes.append(event.env.lanes[0])
        by_seed: defaultdict[object, list[Lane]] = defaultdict(list)
        for lane, seed in zip(event.env.lanes, event.sub_env_seeds, strict=False):
            if seed is not None and seed >= 0:
                by_seed[seed].append(lane)
        for seed, lanes in by_seed.items():
            if len(lanes) > 1 and not any(lane.is_trained_on for lane in self.sharing.get(event.site, ([], None))[0]):
                self.sharing[event.site] = lanes, seed

    def on_step_starting(self, event: StepStarting) -> None:
        if event.env.is_vector or event.env.is_multi_agent or not (newest := event.lanes[0].newest):
            return
        before, now = self.stepped_last, newest.episode
        self.stepped_last = now
        if before is None or before.lane is now.lane or now.site is None or now.seed is None:
            return
        keep_in_step = before.steps - 1 == now.steps == _STEPS_IN_TURN
        if keep_in_step and (before.seed, before.site) == (now.seed, now.site):
            self.sharing.setdefault(now.site, ([before.lane, now.lane], now.seed))

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, (lanes, seed) in self.sharing.items():
            if any(map(self.may_be_trained_on, lanes)):
                yield site, (
                    f"{len(lanes)} sub-envs have the seed {seed}, so they draw the same starts and the same noise. "
                    "Give each its own: `envs.reset(seed=seed)` does, and so does `derive_seeds`"
                )  # fmt: skip
        for restarts in self.runs_of_episodes():
            seed, reset_at = restarts[-1].seed, restarts[-1].site
            if reset_at and seed is not None and all(repr(episode.seed) == repr(seed) for episode in restarts):
                yield reset_at, (
                    f"{len(restarts)} training episodes in a row began from the seed {seed}, so the agent meets one "
                    "start and one stream of noise. Seed the first reset only, and then call `reset()`"
                )  # fmt: skip
                return

    def may_be_trained_on(self, lane: Lane) -> bool:
        return lane.is_trained_on or not self.run.updates

    def runs_of_episodes(self) -> Iterator[list[Episode]]:
        """Yield the training episodes after the first: those of all single envs together, and those of each lane."""
        training = [each for each in self.begun if each.steps > 1 and (each.is_trained_on or not self.run.uses_torch)]
        by_lane: defaultdict[Lane, list[Episode]] = defaultdict(list)
        for episode in training:
            by_lane[episode.lane].append(episode)
        for group in [[each for each in training if not each.lane.env.is_vector], *by_lane.values()]:
            if len(group) >= ENOUGH_SIGHTINGS and (self.run.uses_torch or self.is_whole_run(group)):
                yield group[1:]

    def is_whole_run(self, group: list[Episode]) -> bool:
        """Tell whether these episodes are all that the run has, and are not one evaluation repeated."""
        first, *later = group
        other_envs = {each.lane.env for each in self.begun} - {each.lane.env for each in later}
        # An env that resets itself has one `reset`, and many more episodes.
        has_others = any(env is not first.lane.env or env.steps > first.steps for env in other_envs)
        return not has_others and len({(each.trace, each.steps) for each in later}) >= _DIFFERENT_EPISODES

    def skip_reason(self) -> str | None:
        if any(map(self.may_be_trained_on, self.vector_lanes)) or any(self.runs_of_episodes()):
            return None
        return "too few episodes are known to have been trained on"
