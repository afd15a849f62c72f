"""What the watchers tell the rules. Neither side knows the other."""

from __future__ import annotations

import os
import sys
import sysconfig
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cache
from itertools import compress
from types import FrameType
from typing import Any, NamedTuple, cast

# Older observations are forgotten, and rows that hold them prove nothing.
MOST_FINGERPRINTS = 50_000

Site = tuple[str, int]


@dataclass(eq=False, slots=True)
class Lane:
    """One env, alone or as a row of a vector env. `widths` are the sizes that a network's output for an action has."""

    widths: frozenset[int]
    in_vector: bool
    mode: object = None
    newest: Seen | None = None
    ended: str = ""
    trained: bool = False


@dataclass(eq=False, slots=True)
class Episode:
    """`site` is the `reset` that began it, if the script called one. `updates` is their count at its last step."""

    lane: Lane
    seed: object = None
    site: Site | None = None
    steps: int = 0
    updates: int = 0
    trained: bool = False
    trace: int = 0

    def note_training(self) -> None:
        self.trained = self.lane.trained = True


@dataclass(eq=False, slots=True)
class Seen:
    """One observation. With `resets`, it ended an episode and the step from it only reset the env."""

    episode: Episode
    number: int
    resets: bool = False


@dataclass(eq=False, slots=True)
class Call:
    """One call of an outermost torch module. `rows` has the observation in each row of its input, where one is known.

    `whole` says that the rows held nothing more, and `mixed` that another input held other observations. `width` is the
    size of an output's row, or 0 for an action or its distribution. After a backward pass, `gradient` has `count` rows,
    unless none reached the output.
    """

    module: Any
    site: Site
    rows: list[Seen | None]
    inputs: list[Any]
    grad_enabled: bool
    whole: bool = False
    mixed: bool = False
    count: int = 0
    width: int = -1
    needs_grad: bool = False
    gradient: Any = None

    def known(self) -> Iterator[tuple[int, Seen]]:
        return cast("Iterator[tuple[int, Seen]]", compress(enumerate(self.rows), self.rows))

    def trained(self) -> list[Seen]:
        """Return the observations in the rows that a gradient reached."""
        moved = [] if self.gradient is None else self.gradient.any(1).tolist()
        return [seen for seen in compress(self.rows, moved) if seen]

    def gives_actions_or_values(self, lane: Lane) -> bool:
        return self.width in (0, 1) or self.width in lane.widths


class Backward(NamedTuple):
    """The calls that a backward pass reached or that came just before it, and its gradient at each `log_prob`."""

    calls: list[Call]
    log_probs: list[Any]


@dataclass
class Record:
    """One run's counts and fingerprints, and who listens to each of its events."""

    most_steps: int | None = None
    steps: int = 0
    episodes: int = 0
    updates: int = 0
    lanes: int = 0
    resetting_steps: int = 0
    uses_torch: bool = False
    # Whether the calls up to the next update are looked into.
    looking: bool = True
    prints: OrderedDict[int, Seen | None] = field(default_factory=OrderedDict)
    # The sizes of the fingerprinted arrays, and whether each holds bytes, as images do.
    forms: set[tuple[int, bool]] = field(default_factory=set)
    listeners: defaultdict[str, list[Callable[..., None]]] = field(default_factory=lambda: defaultdict(list))
    failure: str = ""

    def tell(self, event: str, *facts: object) -> None:
        for listener in self.listeners[event]:
            listener(*facts)

    def remember(self, fingerprint: int, seen: Seen) -> None:
        seen.episode.trace ^= fingerprint
        if self.prints.setdefault(fingerprint, seen) is not seen:
            self.prints[fingerprint] = None  # What occurs twice may have two roles, so it proves nothing.
        elif len(self.prints) > MOST_FINGERPRINTS:
            self.prints.popitem(last=False)


class Watcher(AbstractContextManager["Watcher"]):
    """As a context, it keeps a fault of the audit's own from ending the run, and notes it for the report."""

    def __init__(self, record: Record) -> None:
        self.record = record

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Exception):
            self.record.failure = self.record.failure or f"the audit itself failed: {error!r}"
        return isinstance(error, Exception)


def user_site() -> Site:
    """Return the innermost line on the stack that is the user's own. With `-m`, the script may be an installed one."""
    frame: FrameType | None = sys._getframe(1)
    while frame and not (is_users(frame.f_code.co_filename) or frame.f_globals.get("__name__") == "__main__"):
        frame = frame.f_back
    return (frame.f_code.co_filename, frame.f_lineno) if frame else ("<a library's thread>", 0)


@cache
def is_users(file: str) -> bool:
    ours = os.path.dirname(os.path.dirname(__file__))
    libraries = (ours + os.sep, sysconfig.get_path("stdlib") + os.sep, "<frozen", "<eval_with_key")
    return not (file.startswith(libraries) or {"site-packages", "dist-packages"} & {*file.split(os.sep)})
