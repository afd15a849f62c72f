"""What an audit found."""

import os
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field


def _place(file: str, line: int) -> str:
    with suppress(OSError):  # The script may have deleted its working directory.
        file = file.removeprefix(os.getcwd() + os.sep)
    return f"{file}:{line}"


@dataclass(frozen=True)
class Finding:
    """One mistake that was seen: the rule's name, the user's own line, and a message that says how to fix it."""

    rule: str
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{_place(self.file, self.line)}: {self.rule}: {self.message}"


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

    def __str__(self) -> str:
        heading = f"What the critic at {_place(self.file, self.line)} learns, from {self.rows:,} rows:"
        endings = {"terminated": self.after_terminated, "truncated": self.after_truncated}
        lines = [f"after {flag}: {text}" for flag, text in endings.items() if text] + list(self.notes)
        if self.formula is None:
            return "\n  ".join([f"{heading} no equation that the audit knows fits its targets", *lines])
        names = {"discount": self.discount, "lambda": self.gae_lambda}
        named = ", ".join(f"{name} {value:g}" for name, value in names.items() if value is not None)
        return "\n  ".join([heading, f"{self.formula}    ({named})" if named else self.formula, *lines])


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
    # Tuples, so that the class's default stands in for a pickled report that lacks them.
    equations: tuple[Equation, ...] = ()
    failures: tuple[str, ...] = ()

    def __str__(self) -> str:
        parts = ["\n".join(map(str, self.findings)), *map(str, self.equations), self._summary()]
        return "\n\n".join(filter(None, parts))

    def _summary(self) -> str:
        count, by_reason = len(self.findings), defaultdict(list)
        for rule, reason in self.not_applied.items():
            by_reason[reason].append(rule)
        summary = (
            f"{count or 'No'} finding{'s' * (count != 1)} in {self.steps:,} steps and {self.updates:,} updates. "
            f"{len(self.applied)} of {len(self.applied) + len(self.not_applied)} rules ran."
        )
        width = max(map(len, self.not_applied), default=0)
        skipped = [f"  {rule:{width}}  {reason}" for reason, rules in by_reason.items() for rule in rules]
        return "\n".join([f"{summary} Skipped:", *skipped]) if skipped else summary
