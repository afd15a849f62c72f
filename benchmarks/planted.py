"""What becomes of each mistake, planted alone: in a checker with its default settings, and in a short run."""

import contextlib
import io
import runpy
import sys
import tempfile
import traceback
import warnings
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from checkers import CHECKERS, check
from mistakes import MISTAKES

import rl_typing
from rl_typing.audit import audited

STATIC, CHECKS, RAISED_ANYWAY, AUDIT, SILENT = "types", "a check", "raised anyway", "the audit", "silent"
# Each stops after its first few updates.
SCRIPTS = {"ppo": "--updates=1", "dqn": "--steps=510", "sac": "--steps=405", "dqn_jax": "--steps=200"}


class Fate(NamedTuple):
    """The checkers that report a mistake, and what happens when it is run."""

    checkers: list[str]
    run: str

    def first(self, checker: str) -> str:
        """Return where the user of this checker first learns of it."""
        return STATIC if checker in self.checkers else self.run


class Scores(NamedTuple):
    """Each mistake's fate, and the number of errors that each checker finds in the correct scripts."""

    fates: dict[str, Fate]
    false_alarms: dict[str, int]

    def counts(self, checker: str) -> Counter[str]:
        """Count each mistake once, where it is first caught."""
        return Counter(fate.first(checker) for fate in self.fates.values())


def caught_by(checkers: list[str]) -> str:
    """Name checkers for a table."""
    return "all four checkers" if len(checkers) == len(CHECKERS) else ", ".join(checkers)


def score(text_of: Callable[[str], str], audit: bool) -> Scores:
    """Plant every mistake in the scripts that `text_of` gives, and run them with or without the audit."""
    texts = {f"{name}.py": text_of(name) for name in SCRIPTS}
    planted = {f"mistake_{number}.py": mistake for number, mistake in enumerate(MISTAKES)}
    texts |= {file: mistake.planted_in(texts[f"{mistake.script}.py"]) for file, mistake in planted.items()}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "pyrefly.toml").touch()  # With no file at all, pyrefly checks next to nothing.
        for file, text in texts.items():
            compile(text, file, "exec")  # A syntax error would count as a catch.
            (folder / file).write_text(text, encoding="utf-8")
        errors = {checker: Counter(finding.file for finding in check(checker, folder, texts)) for checker in CHECKERS}
        for name, arguments in SCRIPTS.items():
            if (outcome := _outcome(folder / f"{name}.py", arguments, audit)) != SILENT:
                raise RuntimeError(f"the correct {name} does not run cleanly: {outcome}")
        fates = {}
        for file, mistake in planted.items():
            checkers = [each for each in CHECKERS if errors[each][file] > errors[each][f"{mistake.script}.py"]]
            arguments = f"{SCRIPTS[mistake.script]} {mistake.arguments}"
            # What every checker reports is never run.
            fates[mistake.name] = Fate(
                checkers, STATIC if checkers == [*CHECKERS] else _outcome(folder / file, arguments, audit)
            )
    return Scores(fates, {checker: sum(errors[checker][f"{name}.py"] for name in SCRIPTS) for checker in CHECKERS})


def run_script(script: Path, arguments: str) -> None:
    """Run a script in this process, which saves importing the frameworks for each."""
    saved, sys.argv = sys.argv, [script.name, *arguments.split()]
    try:
        with warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()):
            warnings.simplefilter("ignore")
            warnings.filterwarnings("error", "RecordEpisodeStatistics is outside")
            runpy.run_path(str(script), run_name="__main__")
    finally:
        sys.argv = saved


def _outcome(script: Path, arguments: str, audit: bool) -> str:
    """Run a script, and say what stopped it or was reported. An `assert` of its own counts as a check."""
    report = None
    try:
        with audited() if audit else contextlib.nullcontext() as report:
            run_script(script, arguments)
    except Exception as error:
        raised_in = Path(traceback.extract_tb(error.__traceback__)[-1].filename)
        if report and isinstance(error, AssertionError) and str(error) == str(report):
            return AUDIT
        if report and report.failures:
            raise
        # Under the audit, the errors of torch's own calls pass through these.
        passed_on = raised_in.name in ("_pairing.py", "patching.py") or raised_in.parent.name == "_watch"
        ours = raised_in.is_relative_to(Path(rl_typing.__file__).parent) and not passed_on
        return CHECKS if ours or (isinstance(error, AssertionError) and raised_in == script) else RAISED_ANYWAY
    return SILENT
