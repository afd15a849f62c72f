# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""What an audit found."""

from dataclasses import dataclass, field

@dataclass(frozen=True)
class Finding:
    """One mistake that was seen: the rule's name, the user's own line, and a message that says how to fix it."""

    rule: str
    file: str
    line: int
    message: str

    def __str__(self) -> str: ...

@dataclass(frozen=True)
class Equation:
    """The target that one critic was trained toward, as it was fitted to the run: `report.equations[0].discount`.

    `formula` is `None` if no equation fits. `discount`, `gae_lambda` and `entropy_weight` are also `None` where the
    target has no such number, where it changes during the run, or where the script rescales its rewards. `holds_for`
    gives the rows in the middle of episodes that agree with the formula, and those that could be checked.
    """

    file: str
    line: int
    rows: int
    formula: str | None = None
    discount: float | None = None
    gae_lambda: float | None = None
    after_terminated: str | None = None
    after_truncated: str | None = None
    notes: tuple[str, ...] = ()
    n_steps: int | None = None
    entropy_weight: float | None = None
    holds_for: tuple[int, int] | None = None

    def __str__(self) -> str: ...

@dataclass
class Report:
    """The outcome of an audit, which is filled in as its block ends. Print it for the text of the command line.

    `steps` counts env steps, N for each step of N envs, and `updates` steps of torch's optimizers. `applied` names the
    rules that would have found their mistake. `not_applied` gives the reason for each of the others, and `within_reach`
    names those that a longer run or an option may let run. `failures` lists the errors of the audit's own code.
    """

    findings: list[Finding] = field(default_factory=list[Finding])
    steps: int = 0
    updates: int = 0
    applied: list[str] = field(default_factory=list[str])
    not_applied: dict[str, str] = field(default_factory=dict[str, str])
    equations: tuple[Equation, ...] = ()
    failures: tuple[str, ...] = ()
    within_reach: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    chosen_time_limit: int | None = None

    def __str__(self) -> str: ...
    def _summary(self) -> str: ...
