# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""What an audit found."""

from dataclasses import dataclass, field

@dataclass(frozen=True)
class Finding:
    """One mistake that was seen: the rule's name, the user's own line, and what was seen with the way out."""

    rule: str
    file: str
    line: int
    message: str

    def __str__(self) -> str: ...

@dataclass
class Report:
    """The outcome of an audit, which is filled in as its block ends. Print it for the text of the command line.

    `steps` counts steps of single envs, and `updates` steps of torch's optimizers. `not_applied` gives the reason for
    each rule that had nothing to judge.
    """

    findings: list[Finding] = field(default_factory=list[Finding])
    steps: int = 0
    updates: int = 0
    applied: list[str] = field(default_factory=list[str])
    not_applied: dict[str, str] = field(default_factory=dict[str, str])

    def __str__(self) -> str: ...
