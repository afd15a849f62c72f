"""What every rule has."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, ClassVar

from .._record import Record, Site


class Rule:
    """A rule sets `applied` once it has had something to judge. `lack` says what was missing otherwise.

    Most count what they see in `counts`, by the site and any details, and report what was seen `enough` times.
    """

    name: ClassVar[str]
    lack: ClassVar[str]
    message: ClassVar[str]
    needs_torch: ClassVar[bool] = True
    enough: ClassVar[int] = 3

    def __init__(self, record: Record) -> None:
        self.record, self.applied = record, False
        self.counts: Counter[tuple[Any, ...]] = Counter()

    def findings(self) -> Iterator[tuple[Site, str]]:
        for (site, *details), count in self.counts.items():
            if count >= self.enough and self.is_sure(site, *details):
                yield site, self.message.format(*details, count=count, episodes=self.record.episodes)

    def had_its_chance(self) -> bool:
        return self.applied

    def is_sure(self, site: Site, *details: Any) -> bool:
        """Tell whether nothing else that was seen explains it."""
        return True
