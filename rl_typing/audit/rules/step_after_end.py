from collections import Counter
from collections.abc import Iterator

from ..._support.sites import Site
from .._events import EpisodeEnded, SteppedAfterEnd
from .._records import Ending, Run
from ._rule import Rule


class StepAfterEnd(Rule):
    """The loop goes on stepping an env whose episode is over, usually because it tests only one of the two flags.

    A step counts only if the flag is still set after it, so most planners that restore an env's state are left alone.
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

    def on_stepped_after_end(self, event: SteppedAfterEnd) -> None:
        self.counts[event.site, event.ending] += 1

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        env = event.final.episode.lane.env
        if not (env.is_vector or env.is_multi_agent or event.first):
            self.single_env_ended = True
            # A loop that ignores `truncated` looks right until an episode reaches the time limit.
            self.had_chance |= event.ending is Ending.TRUNCATED or not env.has_time_limit

    def findings(self) -> Iterator[tuple[Site, str]]:
        for (site, ending), count in self.counts.items():
            yield site, (
                f"the env was stepped {count:,} times after it said {ending.value}, with no reset, so those steps "
                "belong to no episode. Write `if terminated or truncated: obs, info = env.reset()`"
            )  # fmt: skip

    def skip_reason(self) -> str | None:
        if self.had_chance:
            return None
        if self.single_env_ended or (self.run.steps and not self.run.endings):
            return self.run.why_too_few_truncations()
        return "no episode ended in a single env that the script resets itself"
