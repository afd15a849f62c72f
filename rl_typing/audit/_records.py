"""What the trackers know about envs and their episodes. Events refer to these records, and rules only read them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from operator import le
from typing import TYPE_CHECKING, Any
from weakref import ref

from .._support.sites import Site

if TYPE_CHECKING:
    from ._track.clock import ClockSearch


class Ending(Enum):
    """The flag that ended an episode. If both are set, it is `TERMINATED`."""

    TERMINATED = "terminated"
    TRUNCATED = "truncated"


class Autoreset(Enum):
    """What an env does once an episode has ended."""

    NEVER = "disabled"
    NEXT_STEP = "nextstep"
    SAME_STEP = "samestep"
    # A vector env of Gymnasium's that names no mode, and a plain env that steps a batch and has not shown its mode yet.
    UNDECLARED = "undeclared"
    UNKNOWN = "unknown"


@dataclass(frozen=True, eq=False, slots=True)
class ActionSpace:
    """What the audit needs of one env's action space. `low` and `high` are flat, inclusive, and empty if unknown."""

    text: str = ""
    # The sizes that a policy's output for one action may have.
    widths: frozenset[int] = frozenset()
    # The `n` of a `Discrete`, and otherwise 0.
    choices: int = 0
    is_discrete: bool = False
    low: Sequence[float] = ()
    high: Sequence[float] = ()

    def contains(self, numbers: Sequence[float]) -> bool:
        return all(map(le, self.low, numbers)) and all(map(le, numbers, self.high))


@dataclass(eq=False, slots=True)
class Env:
    """An env as the script steps it, with all its wrappers."""

    is_vector: bool = False
    is_multi_agent: bool = False
    autoreset: Autoreset = Autoreset.NEVER
    has_time_limit: bool = False
    # The env's own time limit, where the audit has shortened it.
    real_limit: int | None = None
    has_time_wrapper: bool = False
    clock: ClockSearch | None = None
    lanes: list[Lane] = field(default_factory=list)
    lanes_by_agent: dict[object, Lane] = field(default_factory=dict)
    # The outermost wrapper, and whether some thread is inside one of its methods.
    handle: ref[Any] | None = None
    is_busy: bool = False
    steps: int = 0
    endings: int = 0
    infos_watched: int = 0

    def tells_time(self) -> bool:
        """Tell whether the agent can tell the time from what it observes, which makes the horizon part of the task."""
        return self.has_time_wrapper or (self.clock is not None and self.clock.finds_clock())


@dataclass(eq=False, slots=True)
class Lane:
    """One stream of episodes: a single env, one sub-env of a vector env, or one agent of a multi-agent env."""

    env: Env
    actions: ActionSpace
    newest: Observation | None = None
    # Set from an episode's end until the reset.
    ending: Ending | None = None
    # Set from an action until its result is known, which in an AEC env takes a round of turns.
    awaits_result: bool = False
    is_trained_on: bool = False


@dataclass(eq=False, slots=True)
class Episode:
    """One episode. `site` is the `reset` that began it, or `None` after an autoreset."""

    lane: Lane
    seed: object = None
    site: Site | None = None
    steps: int = 0
    updates_at_last_step: int = 0
    is_trained_on: bool = False
    # How the episode before it in its lane ended.
    follows: Ending | None = None
    # A hash of all its observations, which tells whether two episodes went alike.
    trace: int = 0

    def is_over(self) -> bool:
        """Tell whether its lane has gone on to another episode."""
        return self.lane.newest is not None and self.lane.newest.episode is not self

    def note_training(self) -> None:
        self.is_trained_on = self.lane.is_trained_on = True


@dataclass(eq=False, slots=True)
class Observation:
    """One observation, without its content, and the step that was taken from it."""

    episode: Episode
    # Its place in the episode, and among all observations of the run.
    number: int
    serial: int
    previous: Observation | None = None
    next: Observation | None = None
    # For an episode's last observation: the first one of the episode after it.
    restart: Observation | None = None
    # The first number of the action, which is enough to tell actions apart.
    action: float = float("nan")
    reward: float = float("nan")
    ending: Ending | None = None
    # The step from here only reset the env, as it does in next-step mode.
    only_resets: bool = False
    digest: int = 0
    occurs_twice: bool = False
    # Those of its parts, and of what the script has turned it into.
    other_hashes: tuple[int, ...] = ()
