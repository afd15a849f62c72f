"""`rl-typing audit`."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import NoReturn

from ..audit._records import Run
from ..audit._session import NO_ENV, Session
from .files import check_writable, replace_file
from .output import InputError, Streams, say, say_error
from .script import Script
from .stop import end_process

CLEAN, FINDINGS, FAILED = 0, 1, 2
_SECONDS_BETWEEN_REPORTS = 5
# A script may train a little before its first step, but one with an env that we cannot see never has that step.
_UPDATES_WITHOUT_A_STEP, _SECONDS_WITHOUT_A_STEP = 20, 2


def run(arguments: Namespace) -> int:
    try:
        command = _Command(arguments)
    except (InputError, OSError, ValueError) as error:
        say_error(error)
        return FAILED
    with command.session:
        trouble = command.script.run(command.streams)
    return command.report(trouble)


class _Command:
    def __init__(self, arguments: Namespace) -> None:
        self.session = Session(arguments.ignore, arguments.require, arguments.time_limit)
        # Now, so that a bad path costs no run, and the script's own `chdir` does not move it.
        self.json_file = Path(arguments.json).absolute() if arguments.json else None
        if self.json_file:
            check_writable(self.json_file, "--json", self.may_replace, "empty, a .json file or an earlier report")
        self.script, self.streams = Script(arguments.script, arguments.module), Streams()
        progress = _Progress(self.session.run, arguments.steps, self.streams, self.stop)
        self.session.context.before_each_step.append(partial(self.guarded, progress.before_step))
        self.session.context.after_each_update.append(partial(self.guarded, progress.after_update))
        self.guard = self.session.dispatcher.guard("the command")

    def guarded(self, callback: Callable[[], None]) -> None:
        with self.guard:
            callback()

    def may_replace(self, content: bytes) -> bool:
        if self.json_file and self.json_file.suffix.lower() == ".json":
            return True
        with suppress(ValueError, TypeError, RecursionError):
            return {"findings", "applied", "not_applied"} <= set(json.loads(content))
        return False

    def stop(self) -> NoReturn:
        """End the process. This thread holds the audit's lock, so the others stop at their next step or update."""
        self.session.conclude()
        status = self.report(self.script.trouble_so_far())
        records = list(self.session.context.episodes.envs.values())
        # An env that another thread is inside cannot be closed under it.
        envs = [env.handle() for env in records if env.handle and not env.is_busy]
        self.session.context.thread.env = True  # What closing does is not watched.
        end_process(status, [env for env in envs if env is not None])

    def report(self, trouble: str | None) -> int:
        """Print the report and write it, and return the exit status."""
        session, report = self.session, self.session.report
        # A script that failed has had no chance to meet the other conditions.
        errors = [*report.failures, *([trouble] if trouble else [*session.objections, *session.unmet_requirements])]
        for stream in filter(None, (sys.stdout, sys.__stdout__)):
            with suppress(Exception):
                stream.flush()  # What the script has printed comes first.
        self.streams.write(str(report))
        status = FAILED if errors else FINDINGS if report.findings else CLEAN
        if self.json_file:
            content = {**asdict(report), "status": status, "error": "; ".join(errors) or None}
            try:
                replace_file(self.json_file, json.dumps(content, indent=2) + "\n")
            except InputError as error:
                errors.append(str(error))
        for text in errors:
            say_error(text, self.streams.errors)
        return FAILED if errors else status


class _Progress:
    """Says how far the run is, and stops it after its last step."""

    def __init__(self, run: Run, most_steps: int | None, streams: Streams, stop: Callable[[], None]) -> None:
        self.run, self.most_steps, self.streams, self.stop = run, most_steps, streams, stop
        self.due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
        self.first_update: float | None = None
        self.has_warned = False

    def before_step(self) -> None:
        if self.most_steps is not None and self.run.steps >= self.most_steps:
            self.stop()
        self.say_how_far()

    def after_update(self) -> None:
        self.first_update = self.first_update or time.monotonic()
        has_waited = time.monotonic() > self.first_update + _SECONDS_WITHOUT_A_STEP
        if not (self.run.steps or self.has_warned) and (has_waited or self.run.updates >= _UPDATES_WITHOUT_A_STEP):
            self.has_warned = True
            ending = ", so --steps cannot end this run" if self.most_steps else ""
            say(f"audit: after {self.run.updates:,} updates, {NO_ENV}{ending}", self.streams.errors)
        self.say_how_far()

    def say_how_far(self) -> None:
        if time.monotonic() >= self.due:
            self.due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            total = f" of {self.most_steps:,}" if self.most_steps else ""
            say(f"audit: step {self.run.steps:,}{total}, {self.run.updates:,} updates", self.streams.errors)
