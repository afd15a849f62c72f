from collections import Counter
from collections.abc import Iterator

from ..._support.sites import Site
from .._events import EnvReset, EpisodeEnded, SteppedAfterEnd
from .._records import Ending, Lane
from .._run import Run
from ._rule import Rule


class StepAfterEnd(Rule):
    """The loop goes on stepping an env whose episode is over, usually because it tests only one of the two flags.

    A step counts only if the flag is still set after it, so most planners that restore an env's state are left alone.
    So is a loop that ignores `--time-limit` and ends each episode by its own count, within the env's real limit.
    """

    name = "step-after-end"
    example = """
        - if terminated:
        + if terminated or truncated:
              obs, info = env.reset()
    """
    may_be_on_purpose = True

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.counts: Counter[tuple[Site, Ending]] = Counter()
        self.single_env_ended = self.had_chance = False
        # The steps past the audit's own time limit, and each lane's latest.
        self.past_our_limit: Counter[Site] = Counter()
        self.latest: dict[Lane, SteppedAfterEnd] = {}
        # The lines whose loop went on to `terminated` after that, and those whose loop ended an episode by itself.
        self.wait_for_terminated: set[Site] = set()
        self.count_own_steps: set[Site] = set()

    def on_stepped_after_end(self, event: SteppedAfterEnd) -> None:
        if not event.is_within_real_limit:
            self.counts[event.site, event.ending] += 1
            return
        self.past_our_limit[event.site] += 1
        self.latest[event.episode.lane] = event
        if event.new_ending is Ending.TERMINATED:
            self.wait_for_terminated.add(event.site)

    def on_env_reset(self, event: EnvReset) -> None:
        for episode in event.episodes[:1]:
            last = self.latest.pop(episode.lane, None)
            if last and last.new_ending is Ending.TRUNCATED:
                self.count_own_steps.add(last.site)

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        env = event.final.episode.lane.env
        if not (env.is_vector or env.is_multi_agent or event.first):
            self.single_env_ended = True
            # A loop that ignores `truncated` looks right until an episode reaches the time limit.
            self.had_chance |= event.ending is Ending.TRUNCATED or not env.has_time_limit

    def findings(self) -> Iterator[tuple[Site, str]]:
        counts = self.counts.copy()
        for site, count in self.past_our_limit.items():
            ignores_truncated = (
                site in self.wait_for_terminated - self.count_own_steps and not self.run.chose_time_limit
            )
            if ignores_truncated or (site, Ending.TRUNCATED) in counts:
                counts[site, Ending.TRUNCATED] += count
        for (site, ending), count in counts.items():
            yield site, (
                f"the env was stepped {count:,} times after it said {ending.value}, with no reset, so those steps "
                "belong to no episode. Write `if terminated or truncated: obs, info = env.reset()`"
            )  # fmt: skip

    def note(self) -> str | None:
        if not self.past_our_limit or any(self.findings()):
            return None
        return (
            f"the script took {self.past_our_limit.total():,} steps past the audit's time limit. That is right only if "
            "its loop ends each episode within the env's own limit"
        )

    def skip_reason(self) -> str | None:
        if self.past_our_limit:
            return "the script stepped past the audit's time limit, and never past the env's own"
        if self.had_chance:
            return None
        if self.single_env_ended or (self.run.steps and not self.run.endings):
            return self.run.why_too_few_truncations()
        return "no episode ended in a single env that the script resets itself"
