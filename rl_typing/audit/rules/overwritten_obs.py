from collections import Counter
from collections.abc import Iterator

from ..._support.sites import Site
from .._events import EpisodeEnded
from .._run import Run
from ._rule import ENOUGH_SIGHTINGS, Rule


class OverwrittenObs(Rule):
    """In same-step mode, the env returns the same array each time, so its reset overwrites the final observation.

    The proof is a final observation that equals the next episode's first one. For an env in another process, that
    must hold at every ending, although the starts differ.
    """

    name = "overwritten-obs"
    example = """
          def step(self, action):
        -     return self.state, reward, terminated, truncated, {}
        +     return self.state.copy(), reward, terminated, truncated, {}
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.endings: Counter[Site] = Counter()
        self.overwritten: Counter[Site] = Counter()
        self.changed_in_place: set[Site] = set()
        self.starts: set[int] = set()

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        if not (event.first and event.final.digest):
            return
        self.endings[event.site] += 1
        if event.final.digest == event.first.digest:
            self.overwritten[event.site] += 1
            if event.final_changed_in_place:
                self.changed_in_place.add(event.site)
            if len(self.starts) < ENOUGH_SIGHTINGS:
                self.starts.add(event.first.digest)

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, count in self.overwritten.items():
            if site in self.changed_in_place or (count == self.endings[site] and len(self.starts) >= ENOUGH_SIGHTINGS):
                yield site, (
                    f"at {count:,} endings, the final observation in the info was the next episode's first one. The "
                    "env reuses its array, so the reset overwrote it. Return a copy from `step`"
                )  # fmt: skip

    def skip_reason(self) -> str | None:
        return None if self.endings.total() >= ENOUGH_SIGHTINGS else "too few episodes ended in same-step mode"
