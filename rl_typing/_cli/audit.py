"""`rl-typing audit`."""

import json
import runpy
import sys
import threading
import time
import traceback
import types
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from ..audit._record import Record
from ..audit._report import Report
from ..audit._session import watching
from ..audit.rules import rule_names
from .files import check_writable
from .output import InputError, Streams, say, say_error
from .stop import end_process

_SECONDS_BETWEEN_REPORTS = 5
CLEAN, FINDINGS, FAILED = 0, 1, 2


def run(arguments: Namespace) -> int:
    try:
        ignored = rule_names(arguments.ignore)
        script = _module(*arguments.script) if arguments.module else _file(*arguments.script)
        # Now, so that a bad path costs no run, and the script's own `chdir` does not move it.
        json_file = arguments.json and Path(arguments.json).absolute()
        if json_file:
            check_writable(
                json_file, "--json", lambda old: json_file.suffix == ".json" or b'"not_applied"' in old, "a report"
            )
    except (InputError, OSError, ValueError) as error:
        say_error(error)
        return FAILED
    record = Record(most_steps=arguments.steps)
    _report_progress(record)
    with ExitStack() as session:
        report = session.enter_context(watching(ignored, record))

        def stop() -> None:
            session.close()
            end_process(_conclude(report, record, "", json_file), ())

        record.listeners["enough"].append(stop)
        trouble = _trouble_with(script)
    return _conclude(report, record, trouble, json_file)


def _conclude(report: Report, record: Record, trouble: str, json_file: Path | None) -> int:
    if not report.steps:
        trouble = trouble or "the script stepped no Gymnasium env in this process, so there was nothing to audit"
    trouble = trouble or record.failure
    status = FAILED if trouble else FINDINGS if report.findings else CLEAN
    if json_file:
        json_file.write_text(
            json.dumps({**asdict(report), "status": status, "error": trouble or None}, indent=2) + "\n"
        )
    sys.stdout.flush()
    Streams().write(str(report))
    if trouble:
        say_error(trouble)
    return status


def _file(name: str, *arguments: str) -> Callable[[], object]:
    path = Path(name).absolute()
    if not (path.is_file() or (path / "__main__.py").is_file()):
        raise InputError(f"there is no script {name!r}. For a module, write -m {name}")
    sys.argv, sys.path[0] = [name, *arguments], str(path.resolve().parent if path.is_file() else path)
    if path.is_dir():
        return lambda: runpy.run_path(name, run_name="__main__")

    # Not with `runpy`, which takes `__main__` away again while the script's threads and exit handlers may need it.
    def execute() -> None:
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        module.__file__ = str(path)
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))

    return execute


def _module(name: str, *arguments: str) -> Callable[[], object]:
    # Only its top level, as looking further would import the package before the audit starts.
    if not (name.partition(".")[0] and find_spec(name.partition(".")[0])):
        raise InputError(f"there is no module {name!r}")
    sys.argv = [name, *arguments]
    return lambda: runpy.run_module(name, run_name="__main__", alter_sys=True)


def _trouble_with(script: Callable[[], object]) -> str:
    """Run the script to its end or to the last step that was asked for, and say what went wrong."""
    try:
        script()
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread() and "Executor" not in thread.name:
                thread.join()
    except KeyboardInterrupt:
        return "stopped by Ctrl-C, so the report covers only the run until then"
    except SystemExit as error:
        return f"the script exited with {error.code!r}" if error.code else ""
    except Exception as error:
        shown = traceback.TracebackException.from_exception(error)
        ours = (str(Path(__file__).parents[1] / part) for part in ("_cli", "audit", "_support"))
        hidden = (*ours, "<frozen runpy>", runpy.__file__)
        shown.stack[:] = [frame for frame in shown.stack if not frame.filename.startswith(hidden)]
        say("".join(shown.format()).rstrip())
        return f"the script failed with {type(error).__name__}, so the report covers only the run until then"
    return ""


def _report_progress(record: Record) -> None:
    due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    def report(*_: object) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            total = f" of {record.most_steps:,}" if record.most_steps else ""
            say(f"audit: step {record.steps:,}{total}, {record.updates:,} updates")

    for event in ("stepped", "updated"):
        record.listeners[event].append(report)
