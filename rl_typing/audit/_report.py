"""What an audit found."""

import os
from collections import defaultdict
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Finding:
    """One mistake that was seen: the rule's name, the user's own line, and what was seen with the way out."""

    rule: str
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file.removeprefix(os.getcwd() + os.sep)}:{self.line}: {self.rule}: {self.message}"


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

    def __str__(self) -> str:
        count, by_reason = len(self.findings), defaultdict(list)
        for rule, reason in self.not_applied.items():
            by_reason[reason].append(rule)
        summary = (
            f"{count or 'No'} finding{'s' * (count != 1)} in {self.steps:,} steps and {self.updates:,} updates. "
            f"{len(self.applied)} of {len(self.applied) + len(self.not_applied)} rules applied"
        )
        unchecked = ", ".join(f"{', '.join(rules)} ({reason})" for reason, rules in by_reason.items())
        return "\n".join([*map(str, self.findings), f"{summary}; not {unchecked}" if unchecked else summary])
