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

    `formula` is `None` if no equation fits. `discount` and `gae_lambda` are also `None` where the script rescales its
    rewards, and `gae_lambda` for a one-step target.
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

    def __str__(self) -> str: ...

@dataclass
class Report:
    """The outcome of an audit, which is filled in as its block ends. Print it for the text of the command line.

    `steps` counts steps of single envs, and `updates` steps of torch's optimizers. `applied` names the rules that would
    have fired on their mistake, and `not_applied` gives the reason for each of the others. `failures` lists the errors
    of the audit's own code.
    """

    findings: list[Finding] = field(default_factory=list[Finding])
    steps: int = 0
    updates: int = 0
    applied: list[str] = field(default_factory=list[str])
    not_applied: dict[str, str] = field(default_factory=dict[str, str])
    equations: tuple[Equation, ...] = ()
    failures: tuple[str, ...] = ()

    def __str__(self) -> str: ...
    def _summary(self) -> str: ...
