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

OUR_CHECKS, RAISED_ANYWAY, SILENT = "our checks", "raised anyway", "silent"
# Each stops as its first update ends.
SCRIPTS = {"ppo": "--updates=1", "dqn": "--steps=500", "sac": "--steps=400", "dqn_jax": "--steps=200"}


class Fate(NamedTuple):
    """The checkers that report a mistake, and what happens when it is run."""

    checkers: list[str]
    run: str


class Scores(NamedTuple):
    """Each mistake's fate, and the number of errors that each checker finds in the correct scripts."""

    fates: dict[str, Fate]
    false_alarms: dict[str, int]

    def counts(self, checker: str) -> Counter[str]:
        """Count each mistake once, where it is first caught."""
        return Counter("static" if checker in fate.checkers else fate.run for fate in self.fates.values())


def caught_by(checkers: list[str]) -> str:
    """Name checkers for a table."""
    return "all four checkers" if len(checkers) == len(CHECKERS) else ", ".join(checkers)


def score(text_of: Callable[[str], str]) -> Scores:
    """Plant every mistake in the scripts that `text_of` gives."""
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
            if (error := _run(folder / f"{name}.py", arguments)) is not None:
                raise RuntimeError(f"the correct {name} does not run") from error
        fates = {
            mistake.name: Fate(
                [checker for checker in CHECKERS if errors[checker][file] > errors[checker][f"{mistake.script}.py"]],
                _blame(_run(folder / file, SCRIPTS[mistake.script])),
            )
            for file, mistake in planted.items()
        }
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


def _run(script: Path, arguments: str) -> Exception | None:
    try:
        run_script(script, arguments)
    except Exception as error:
        return error
    return None


def _blame(error: Exception | None) -> str:
    if error is None:
        return SILENT
    raised_in = Path(traceback.extract_tb(error.__traceback__)[-1].filename)
    return OUR_CHECKS if raised_in.is_relative_to(Path(rl_typing.__file__).parent) else RAISED_ANYWAY
