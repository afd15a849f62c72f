"""Rules that need only the envs."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from .._record import Episode, Lane, Record, Site, user_site
from ._rule import Rule


class DeadInfoKey(Rule):
    name, lack, needs_torch, enough = "dead-info-key", "no episode ended", False, 1
    message = '"{0}" was asked for {count:,} times and never there, though {episodes:,} episodes ended. {1}'

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.asked: set[str] = set()
        self.found: set[str] = set()
        self.first: dict[str, Site] = {}

    def had_its_chance(self) -> bool:
        return self.record.episodes > 0

    def on_asked(self, key: str, there: bool, site: Site | None) -> None:
        self.asked.add(key)
        if there:
            self.found.add(key)
        elif site and key in _WAYS_OUT:
            self.counts[self.first.setdefault(key, site), key, _WAYS_OUT[key]] += 1

    def is_sure(self, site: Site, *details: Any) -> bool:
        # A loop that also asks for the newer key handles both releases of Gymnasium.
        handles_infos = {"final_info", "episode"} <= self.asked and "final_info" not in self.found
        handled = handles_infos or (details[0] == "final_observation" and "final_obs" in self.asked)
        return self.had_its_chance() and details[0] not in self.found and not handled


_WAYS_OUT = {
    "final_info": 'Only a vector env in same-step mode has it: read infos["episode"]',
    "final_observation": 'In same-step mode it is now "final_obs". In next-step mode, obs itself is the last one',
}


class StepAfterEnd(Rule):
    name, lack, needs_torch, enough = "step-after-end", "no episode of a single env ended", False, 1
    message = (
        "the env was stepped {count:,} times after it said {0}, with no reset, so those steps belong to no episode. "
        "Write `if terminated or truncated: obs, info = env.reset()`"
    )

    def on_ended(self, already: str) -> None:
        # Only steps that still have a flag count. If it is gone, a planner may have put back an earlier state.
        self.applied = True
        if already:
            self.counts[user_site(), already] += 1


class SameSeed(Rule):
    name, lack, needs_torch = "same-seed", "no env was reset", False

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.begun: deque[Episode] = deque(maxlen=500)
        self.shared: dict[Site, tuple[list[Episode], object]] = {}
        self.before: Episode | None = None

    def on_began(self, episode: Episode) -> None:
        self.applied = True
        self.begun.append(episode)

    def on_seeded(self, lanes: list[Lane], seeds: list[Any], site: Site) -> None:
        for seed in {seed for seed in seeds if seed is not None and seed >= 0 and seeds.count(seed) > 1}:
            sharing = [
                lane.newest.episode for lane, own in zip(lanes, seeds, strict=False) if own == seed and lane.newest
            ]
            if not any(episode.lane.trained for episode in self.shared.get(site, ([], None))[0]):
                self.shared[site] = sharing, seed

    def on_stepped(self, lane: Lane) -> None:
        # Single envs that are stepped in turn are the sub-envs of a vector env of the script's own.
        before, self.before = self.before, lane.newest.episode if lane.newest else None
        if before and (now := self.before) and now.site and now.seed is not None and not lane.in_vector:
            in_turn = before.lane is not lane and before.steps == now.steps + 1 == 5
            if in_turn and (before.seed, before.site) == (now.seed, now.site):
                self.shared.setdefault(now.site, ([before, now], now.seed))

    def findings(self) -> Iterator[tuple[Site, str]]:
        knows_training = self.record.uses_torch
        for site, (episodes, seed) in self.shared.items():
            if not self.record.updates or any(episode.lane.trained for episode in episodes):
                yield site, (
                    f"{len(episodes)} sub-envs have the seed {seed}, so they draw the same starts and the same noise. "
                    "Give each its own: `envs.reset(seed=seed)` does, and so does `derive_seeds`"
                )  # fmt: skip
        episodes = [each for each in self.begun if each.steps > 1 and (each.trained or not knows_training)]
        by_lane = ([each for each in episodes if each.lane is lane] for lane in {each.lane: 0 for each in episodes})
        for group in [[each for each in episodes if not each.lane.in_vector], *by_lane]:
            later = group[1:]
            if len(later) < 2 or later[0].seed is None or any(each.seed != later[0].seed for each in later):
                continue
            # Without torch to say what is trained on, these must be the whole run, and not one evaluation repeated.
            alone = {each.lane for each in self.begun} == {each.lane for each in group}
            if later[-1].site and (knows_training or (alone and len({(each.trace, each.steps) for each in later}) > 3)):
                yield later[-1].site, (
                    f"{len(later)} training episodes in a row began from the seed {later[0].seed}, so the agent meets "
                    "one start and one stream of noise. Seed the first reset only, and then call `reset()`"
                )  # fmt: skip
                return


class SharedEnv(Rule):
    name, lack, needs_torch, enough = "shared-env", "no vector env was built in this process", False, 1
    message = (
        "the {0} sub-envs are only {1}, so each step moves one simulator several times. "
        "Build a new env inside each function: `[lambda: gym.make(env_id) for _ in range(n)]`"
    )

    def on_built(self, layers: list[Any], envs: list[Any], site: Site) -> None:
        if envs and hasattr(layers[0], "num_envs"):
            self.applied = True
            if (count := len({id(env.unwrapped) for env in envs})) < len(envs):
                self.counts[site, len(envs), "one object" if count == 1 else f"{count} objects"] += 1


class StatisticsOrder(Rule):
    name, lack, needs_torch, enough = "statistics-order", "no wrapper records statistics", False, 1
    message = (
        "{0} is outside {1}, so the returns that it logs are not the env's own. "
        "Apply {0} first, and the wrappers that change rewards after it"
    )

    def on_built(self, layers: list[Any], envs: list[Any], site: Site) -> None:
        if _is(layers[0], _RECORDERS):
            self.applied = True
            changers = [layer for layer in layers if _is(layer, _CHANGERS) and vars(layer).get("norm_reward", True)]
            # A second recorder, inside them all, has the true returns.
            if changers and not any(_is(layer, _RECORDERS) for layer in layers[layers.index(changers[-1]) :]):
                self.counts[site, type(layers[0]).__name__, type(changers[0]).__name__] += 1


_RECORDERS = {"RecordEpisodeStatistics", "Monitor", "VecMonitor"}
_CHANGERS = {"RewardWrapper", "VectorRewardWrapper", "NormalizeReward", "VecNormalize"}


def _is(env: object, names: set[str]) -> bool:
    return any(cls.__name__ in names for cls in type(env).__mro__)
