"""What every rule has."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from ..._support.sites import Site
from .._dispatch import Listener
from .._run import Run

# One sighting may be an accident of the data. A mistake in a loop repeats.
ENOUGH_SIGHTINGS = 3


class Rule(Listener, ABC):
    """A rule overrides the `on_...` handlers that it needs, and gives its verdict when the run is over.

    Its docstring and its `example` become its entry in the manual. It imports no framework, and not NumPy either,
    since a script may have to set their thread counts first.
    """

    name: ClassVar[str]
    # A diff from the wrong code to the right code.
    example: ClassVar[str]
    # Some correct algorithms do this, so the message says how to silence it.
    may_be_on_purpose: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        is_a_base = ABC in cls.__bases__
        if missing := [name for name in ("name", "example") if not (is_a_base or name in vars(cls))]:
            raise TypeError(f"the rule {cls.__name__} has no `{missing[0]}`")

    def __init__(self, run: Run) -> None:
        self.run = run

    @abstractmethod
    def findings(self) -> Iterable[tuple[Site, str]]:
        """Yield the line and the message of each mistake that is proven."""

    @abstractmethod
    def skip_reason(self) -> str | None:
        """Return `None` if the rule would have found its example in this run, and otherwise what was missing.

        A `NotYet` is a reason that a longer run or an option may remove. The verdicts may be asked for more than once.
        """

    def objection(self) -> str | None:
        """Say why the run must not count as a pass although there is no finding."""
        return None

    def note(self) -> str | None:
        """Say what was seen that is no finding."""
        return None

    def hint(self) -> str:
        """Return what is added to each of the rule's messages."""
        silence = f". If this is on purpose, end the line with `# rl-typing: ignore[{self.name}]`"
        return silence if self.may_be_on_purpose else ""
