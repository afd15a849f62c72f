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

    def __str__(self) -> str:
        heading = f"What the critic at {_place(self.file, self.line)} learns, from {self.rows:,} rows:"
        endings = {"terminated": self.after_terminated, "truncated": self.after_truncated}
        lines = [f"after {flag}: {text}" for flag, text in endings.items() if text] + list(self.notes)
        if self.formula is None:
            return "\n  ".join([f"{heading} no equation that the audit knows fits its targets", *lines])
        if self.holds_for:
            lines.insert(0, "holds for {:,} of the {:,} ordinary rows that could be checked".format(*self.holds_for))
        names = {
            "discount": self.discount,
            "lambda": self.gae_lambda,
            "n": None if self.n_steps == 1 else self.n_steps,
            "entropy weight": self.entropy_weight,
        }
        named = ", ".join(f"{name} {value:g}" for name, value in names.items() if value is not None)
        return "\n  ".join([heading, f"{self.formula}    ({named})" if named else self.formula, *lines])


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
    # Tuples, so that the class's default stands in for a pickled report that lacks them.
    equations: tuple[Equation, ...] = ()
    failures: tuple[str, ...] = ()
    within_reach: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    # The time limit that `--quick` set.
    chosen_time_limit: int | None = None

    def __str__(self) -> str:
        limit = (
            self.chosen_time_limit and f"--quick set a time limit of {self.chosen_time_limit} steps for each episode."
        )
        notes = "\n".join(f"Note: {note}." for note in self.notes)
        parts = [limit, "\n".join(map(str, self.findings)), *map(str, self.equations), notes, self._summary()]
        return "\n\n".join(part for part in parts if part)

    def _summary(self) -> str:
        count, by_reason = len(self.findings), defaultdict(list)
        for rule in self.within_reach:
            by_reason[self.not_applied[rule]].append(rule)
        lines = [
            f"{count or 'No'} finding{'s' * (count != 1)} in {self.steps:,} steps and {self.updates:,} updates. "
            f"{len(self.applied)} of {len(self.applied) + len(self.not_applied)} rules ran."
        ]
        if by_reason:
            lines += ["Could still run:", *(f"  {', '.join(rules)}: {reason}" for reason, rules in by_reason.items())]
        if others := [rule for rule in self.not_applied if rule not in self.within_reach]:
            lines.append(f"Do not apply, or cannot be checked here (--json says why): {', '.join(others)}")
        return "\n".join(lines)
