"""What the trackers know about a run. Events refer to these records, and rules only read them."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from operator import le
from statistics import median_low
from typing import Any
from weakref import ref

from .._support.sites import Site

# The time limit to suggest where no episode has ended yet: a run of a few hundred steps meets it many times.
_SUGGESTED_TIME_LIMIT = 20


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
    # Whether the agent can tell the time from what it observes, which makes the horizon part of the task.
    tells_time: bool = False
    lanes: list[Lane] = field(default_factory=list)
    lanes_by_agent: dict[object, Lane] = field(default_factory=dict)
    # The outermost wrapper, and whether some thread is inside one of its methods.
    handle: ref[Any] | None = None
    is_busy: bool = False
    steps: int = 0
    endings: int = 0
    infos_watched: int = 0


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


@dataclass(eq=False, slots=True)
class Head:
    """One output of one network, over all its calls."""

    # The modules from the observation to this output.
    layers: tuple[ref[Any], ...]
    # The shapes of their weights, which a network and its target network have in common, and those weights.
    build: tuple[tuple[int, ...], ...]
    weight_refs: tuple[ref[Any], ...]
    # The weights that a gradient at this output reaches, once one has.
    trained_weights: tuple[ref[Any], ...] | None = None

    def weights(self) -> list[Any]:
        """Return the layers' weights that still exist."""
        return alive(self.weight_refs)

    def is_same_network(self, other: Head) -> bool:
        """Tell whether one head ends in the other's weights. One may be a whole agent, and the other its critic."""
        # A weight has one weak reference, so these can be compared even after the script has dropped the network.
        ours, theirs = [*map(id, self.weight_refs)], [*map(id, other.weight_refs)]
        return self is other or bool({*ours[-1:]} & {*theirs} or {*theirs[-1:]} & {*ours})


def alive(references: Iterable[ref[Any]]) -> list[Any]:
    """Return what these weak references still refer to."""
    return [value for reference in references if (value := reference()) is not None]


def checksum(weights: Sequence[Any]) -> float:
    """Return a number that changes when a network is trained. Its first and last weights are enough for that."""
    return sum(float(weight.detach().sum()) for weight in (*weights[:1], *weights[-2:]))


def weights_of(optimizer: Any) -> list[Any]:
    """Return the weights that an optimizer holds."""
    return [weight for group in optimizer.param_groups for weight in group["params"]]


def has_gradient(optimizer: Any) -> bool:
    """Tell whether any of an optimizer's weights has a gradient other than 0."""
    gradients = (weight.grad for weight in reversed(weights_of(optimizer)))
    return any(gradient is not None and (gradient.is_sparse or bool(gradient.any())) for gradient in gradients)


@dataclass(eq=False)
class Run:
    """The counts of one run, and the reasons that several rules give for being skipped."""

    time_limit: int | None = None
    steps: int = 0
    # A vector env takes several steps in one call.
    step_calls: int = 0
    updates: int = 0
    backward_passes: int = 0
    # Those backward passes that reached a network at known observations.
    traced_backward_passes: int = 0
    reset_only_steps: int = 0
    endings: Counter[Ending] = field(default_factory=Counter)
    episode_lengths: deque[int] = field(default_factory=lambda: deque(maxlen=200))
    has_time_limit: bool = False
    # The most lanes that existed at once. A batch of no more rows than this may be one to act on.
    most_lanes: int = 1
    # The widths of an output that may hold values: 1, and the `n` of each `Discrete` action space.
    value_widths: set[int] = field(default_factory=lambda: {1})
    actions_in_a_box: int = 0
    actions_outside_their_box: int = 0
    uses_torch: bool = False
    met_cuda_graph: bool = False
    # The coming update is looked into; it may come before the next step; the calls that lead to that step are tracked.
    is_looking: bool = True
    expects_update: bool = True
    is_watching_step: bool = True
    # While none of those holds, the calls of `step` before this one are routine, and no listener hears of them.
    routine_until: int = 0

    def why_no_update(self) -> str | None:
        """Say why no rule about updates can run, or return `None` if they can."""
        if not self.uses_torch:
            return "no torch network was called"
        if self.met_cuda_graph:
            return "the updates run in a CUDA graph, where the audit cannot look"
        return None if self.backward_passes else "no update ran"

    def why_untraced(self) -> str | None:
        """Say why no rule that needs an update's observations can run, or return `None` if they can."""
        untraced = None if self.traced_backward_passes else "the observations in the updates could not be traced"
        return self.why_no_update() or untraced

    def why_too_few_truncations(self) -> str:
        """Say that a run met too few time limits, and what to do about it."""
        seen = "too few episodes were" if self.endings[Ending.TRUNCATED] else "no episode was"
        if not self.has_time_limit:
            return f"{seen} truncated, and the env has no time limit that the audit can shorten"
        # Half the episodes are longer than their median, so both kinds of ending will occur.
        typical = median_low(self.episode_lengths) - 1 if self.episode_lengths else _SUGGESTED_TIME_LIMIT
        limit = max(2, min(typical, _SUGGESTED_TIME_LIMIT))
        if self.time_limit is not None and self.time_limit <= limit:
            return f"{seen} truncated: run more steps"
        return f"{seen} truncated: run with --time-limit {limit}"
