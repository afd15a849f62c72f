"""`rl-typing audit`."""

import _thread
import json
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, fields
from pathlib import Path
from typing import NoReturn

from ..audit import Report
from ..audit._run import SHORT_TIME_LIMIT, Run
from ..audit._session import NO_ENV, Session
from .files import check_writable, replace_file
from .output import InputError, Streams, flush_standard_streams, say, say_error
from .quick import MOST_SECONDS, Quick
from .script import PARTIAL, Script
from .signals import name_of
from .stop import end_process

CLEAN, FINDINGS, FAILED = 0, 1, 2
_SECONDS_BETWEEN_REPORTS = 5
# A script may train a little before its first step, but one with an env that we cannot see never has that step.
_UPDATES_WITHOUT_A_STEP, _SECONDS_WITHOUT_A_STEP = 20, 2
_IN_EVERY_REPORT = {"findings", "applied", "not_applied"}
_IN_A_REPORT = {"status", "error", *(field.name for field in fields(Report))}


def run(arguments: Namespace) -> int:
    try:
        command = _Command(arguments)
    except (InputError, OSError, ValueError) as error:
        say_error(error)
        return FAILED
    with command.session:
        if command.quick:
            command.end_after(MOST_SECONDS)
        trouble = command.script.run(command.streams)
        command.is_ending = True
    status = command.report(trouble)
    command.script.signals.stop_watching()
    return status


class _Command:
    def __init__(self, arguments: Namespace) -> None:
        chooses = arguments.quick and arguments.time_limit is None
        time_limit = SHORT_TIME_LIMIT if chooses else arguments.time_limit
        self.session = Session(arguments.ignore, arguments.require, time_limit, arguments.env, chooses)
        self.quick = Quick(self.session) if arguments.quick else None
        # Now, so that a bad path costs no run, and the script's own `chdir` does not move it.
        self.json_file = Path(arguments.json).absolute() if arguments.json else None
        if self.json_file:
            _check_json_file(self.json_file)
        self.script, self.streams = Script(arguments.script, arguments.module, self.end_by_signal), Streams()
        progress = _Progress(self.session.run, arguments.steps, self.quick, self.streams, self.stop)
        self.session.follow(progress.before_step, progress.after_update)
        self.errors: list[str] = []
        self.is_ending = False

    def end_by_signal(self, number: int) -> None:
        if not self.is_ending:
            self.stop(f"stopped by {name_of(number)}, {PARTIAL}")

    def end_after(self, seconds: float) -> None:
        """Stop a script that is still running by then, even if it neither steps nor updates."""

        # Not `threading.Timer`, which Python would wait for, and which a script may count among its own threads.
        def wait() -> None:
            time.sleep(seconds)
            if not self.is_ending:
                self.stop()

        _thread.start_new_thread(wait, ())

    def stop(self, trouble: str | None = None) -> NoReturn:
        """Report, and end the process."""
        self.is_ending = True
        envs = self.session.halt()
        trouble = trouble or self.script.trouble_so_far() or (self.quick.objection() if self.quick else None)
        end_process(self.report(trouble), envs, self.fail)

    def report(self, trouble: str | None) -> int:
        """Print the report and write it, and return the exit status."""
        session, report = self.session, self.session.report
        flush_standard_streams()  # What the script has printed comes first.
        self.streams.end_progress_bar()
        self.streams.write(str(report))
        # A script that failed has had no chance to meet the other conditions.
        errors = [trouble] if trouble else [*session.objections, *session.unmet_requirements]
        return self.fail(*report.failures, *errors)

    def fail(self, *errors: str) -> int:
        """Add any errors to the outcome, write the JSON file, and return the exit status."""
        self.errors += errors
        report = self.session.report
        status = FAILED if self.errors else FINDINGS if report.findings else CLEAN
        if self.json_file:
            content = {**asdict(report), "status": status, "error": "; ".join(self.errors) or None}
            try:
                _check_json_file(self.json_file)  # Again, as the script may have written it meanwhile.
                replace_file(self.json_file, json.dumps(content, indent=2) + "\n")
            except InputError as error:
                errors, status = (*errors, str(error)), FAILED
        for text in errors:
            say_error(text, self.streams.errors)
        return status


def _check_json_file(path: Path) -> None:
    check_writable(path, "--json", _why_not_a_report)


def _why_not_a_report(content: bytes) -> str | None:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(content), dict) and _IN_EVERY_REPORT <= found.keys() <= _IN_A_REPORT:
            return None
    return "is not an earlier report"


class _Progress:
    """Says how far the run is, and stops it once it has gone far enough."""

    def __init__(
        self, run: Run, most_steps: int | None, quick: Quick | None, streams: Streams, stop: Callable[[], None]
    ) -> None:
        self.run, self.most_steps, self.quick, self.streams, self.stop = run, most_steps, quick, streams, stop
        self.due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
        self.first_update: float | None = None
        self.has_warned = False

    def before_step(self) -> None:
        if self.most_steps is not None and self.run.steps >= self.most_steps:
            self.stop()
        if self.quick:
            self.quick.count_round()
        self.go_on()

    def after_update(self) -> None:
        self.first_update = self.first_update or time.monotonic()
        has_waited = time.monotonic() > self.first_update + _SECONDS_WITHOUT_A_STEP
        is_stepless = not self.run.steps and (has_waited or self.run.updates >= _UPDATES_WITHOUT_A_STEP)
        if is_stepless and not (self.has_warned or self.quick):
            self.has_warned = True
            ending = ", so --steps cannot end this run" if self.most_steps else ""
            say(f"audit: after {self.run.updates:,} updates, {NO_ENV}{ending}", self.streams.errors)
        self.go_on()

    def go_on(self) -> None:
        if self.quick and self.quick.is_done():
            self.stop()
        if time.monotonic() >= self.due:
            self.due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            total = f" of {self.most_steps:,}" if self.most_steps else ""
            waiting = f", waiting for {self.quick.waiting_for()}" if self.quick else ""
            say(f"audit: step {self.run.steps:,}{total}, {self.run.updates:,} updates{waiting}", self.streams.errors)
