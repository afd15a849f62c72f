"""The counts of one run, and the reasons that several rules give for being skipped."""

from collections import Counter, deque
from dataclasses import dataclass, field
from statistics import median_low

from ._records import Ending

# A run of a few hundred steps meets this time limit many times.
SHORT_TIME_LIMIT = 20


class NotYet(str):
    """A reason for skipping a rule that a longer run, or an option, may remove. Any other lies in the script."""


@dataclass(eq=False)
class Run:
    time_limit: int | None = None
    # `--quick` set the time limit, and the user did not.
    chose_time_limit: bool = False
    steps: int = 0
    updates: int = 0
    backward_passes: int = 0
    # Those backward passes that reached a network at known observations.
    traced_backward_passes: int = 0
    reset_only_steps: int = 0
    endings: Counter[Ending] = field(default_factory=Counter)
    episode_lengths: deque[int] = field(default_factory=lambda: deque(maxlen=200))
    has_time_limit: bool = False
    # An episode went on past the audit's time limit, and its env did not say `truncated`.
    time_limit_failed: bool = False
    # The most lanes that existed at once. A batch of no more rows than this may be one to act on.
    most_lanes: int = 1
    # The widths of an output that may hold values: 1, and the `n` of each `Discrete` action space.
    value_widths: set[int] = field(default_factory=lambda: {1})
    actions_in_a_box: int = 0
    actions_outside_their_box: int = 0
    uses_torch: bool = False
    met_cuda_graph: bool = False

    def why_no_update(self) -> str | None:
        """Say why no rule about updates can run, or return `None` if they can."""
        if not self.uses_torch:
            return "no torch network was called"
        if self.met_cuda_graph:
            return "the updates run in a CUDA graph, where the audit cannot look"
        return None if self.backward_passes else NotYet("no update ran: run with --quick, which waits for one")

    def why_untraced(self) -> str | None:
        """Say why no rule that needs an update's observations can run, or return `None` if they can."""
        untraced = None if self.traced_backward_passes else "the observations in the updates could not be traced"
        return self.why_no_update() or untraced

    def why_too_few_truncations(self) -> str:
        """Say that a run met too few time limits, and what to do about it."""
        seen = "too few episodes were" if self.endings[Ending.TRUNCATED] else "no episode was"
        if not self.has_time_limit:
            return f"{seen} truncated, and the env has no time limit that the audit can shorten"
        if self.time_limit_failed:
            return f"{seen} truncated, and the audit could not shorten this env's time limit"
        # Half the episodes are longer than their median, so both kinds of ending will occur.
        typical = median_low(self.episode_lengths) - 1 if self.episode_lengths else SHORT_TIME_LIMIT
        limit = max(2, min(typical, SHORT_TIME_LIMIT))
        if self.time_limit is not None and self.time_limit <= limit:
            return NotYet(f"{seen} truncated: run more steps")
        return NotYet(f"{seen} truncated: run with --time-limit {limit}")
