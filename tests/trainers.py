"""Running the audit, in this process, on a training script with a few edits."""

import contextlib
import io
import linecache
import re
import sys
import warnings
from itertools import count
from pathlib import Path
from typing import NamedTuple

from support import EXAMPLES

from rl_typing.audit import audited

FOLDER = Path(__file__).with_name("audit") / "scripts"
SCRIPTS = {path.stem: path for path in sorted(FOLDER.glob("*.py")) if path.stem != "parts"}
SCRIPTS |= {name: EXAMPLES / f"{name}.py" for name in ("ppo", "dqn", "sac")}
ARGUMENTS = {"ppo": ["--updates=1"], "dqn": ["--steps=560", "--env-id=MountainCar-v0"], "sac": ["--steps=420"]}
_numbers = count()


class Edited(NamedTuple):
    """A script and its edits, as pairs of a pattern and its replacement. `line` is part of the line to be reported."""

    script: str
    edits: tuple[str, ...] = ()
    line: str = ""
    says: str = ""
    also: tuple[str, ...] = ()

    def __str__(self):
        return f"{self.script} {' '.join(self.edits[-1].split())[:40] if self.edits else ''}"

    def text(self):
        text = SCRIPTS[self.script].read_text(encoding="utf-8")
        for pattern, replacement in zip(self.edits[::2], self.edits[1::2], strict=True):
            text, found = re.subn(pattern, replacement, text)
            assert found, f"{self.script} has no {pattern}"
        return text


def edited(script, *edits, line="", says="", also=()):
    """`says` is part of the message, and `also` names the other rules that the same edit rightly sets off."""
    return Edited(script, edits, line, says, also)


def execute(text, arguments=()):
    """Run a script's text as `__main__`, and return its names."""
    file, names = f"script_{next(_numbers)}.py", {"__name__": "__main__"}
    linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
    saved, sys.argv, sys.path = (sys.argv, sys.path), [file, *arguments], [str(FOLDER), *sys.path]
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(compile(text, file, "exec"), names)
    finally:
        sys.argv, sys.path = saved
    return names


def report_of(script, **options):
    """Audit an `Edited`, or the text of a script, and return the report, with or without findings."""
    text, arguments = (script, ()) if isinstance(script, str) else (script.text(), ARGUMENTS.get(script.script, ()))
    finished = False
    try:
        with warnings.catch_warnings(), audited(**options) as report:
            warnings.simplefilter("ignore")
            execute(text, arguments)
            finished = True
    except AssertionError:
        if not (finished and report.findings):
            raise
    return report


def rules_of(report):
    return sorted({finding.rule for finding in report.findings})
