"""Running a user's script as `python` would, and saying what went wrong with it."""

import os
import runpy
import sys
import threading
import traceback
import types
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from .output import InputError, Streams, say
from .signals import Signals, name_of

PARTIAL = "so the report covers only the run until then"
_PACKAGE = Path(__file__).parents[1]
_OUR_FRAMES = (*(str(_PACKAGE / part) for part in ("_cli", "audit", "_support")), "<frozen runpy>", runpy.__file__)


class Script:
    """A file, a folder or a module with its arguments. Building one sets `sys.argv` and `sys.path` for it.

    While it runs, `end` is called in place of the default action of a signal that ends the process.
    """

    def __init__(self, words: Sequence[str], is_module: bool, end: Callable[[int], object]) -> None:
        name, *arguments = words[1:] if words[:1] == ["--"] and words[1:] else words or [""]
        if not name:
            raise InputError("a script is required: rl-typing audit [OPTIONS] (SCRIPT | -m MODULE) [ARGS]")
        self.execute = _module(name) if is_module else _file(name)
        sys.argv = [name, *arguments]
        self.thread_trouble: str | None = None
        self.signals = Signals(end)

    def run(self, streams: Streams) -> str | None:
        """Run the script to its end, wait for its threads, and return what went wrong."""
        self._notice_trouble()
        process = os.getpid()
        try:
            trouble = self._run_main(streams, process)
            # What Python does once the main thread is done. It also stops executors and wakes those who wait for it.
            vars(threading)["_shutdown"]()
        except KeyboardInterrupt:
            trouble = f"stopped by Ctrl-C, {PARTIAL}"
        return trouble or self.trouble_so_far()

    def _run_main(self, streams: Streams, process: int) -> str | None:
        try:
            self.execute()
        except SystemExit as error:
            if os.getpid() != process:
                raise
            return f"the script exited with {error.code!r}" if error.code else None
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if os.getpid() != process:
                raise
            _show(error, streams)
            return f"the script failed with {type(error).__name__}, {PARTIAL}"
        if os.getpid() != process:  # A child of `os.fork`, which has no report to make.
            raise SystemExit(0)
        return None

    def trouble_so_far(self) -> str | None:
        """Return what went wrong that the script itself has survived."""
        if self.signals.caught:
            return f"the script caught a {name_of(self.signals.caught)}, {PARTIAL}"
        return self.thread_trouble

    def _notice_trouble(self) -> None:
        def thread_failed(failure: threading.ExceptHookArgs) -> None:
            if failure.exc_type is not SystemExit:
                self.thread_trouble = f"a thread of the script failed with {failure.exc_type.__name__}"
            plain_hook(failure)

        plain_hook, threading.excepthook = threading.excepthook, thread_failed
        self.signals.watch()


def _file(name: str) -> Callable[[], object]:
    path = Path(name).absolute()
    if not (path.is_file() or (path / "__main__.py").is_file()):
        raise InputError(f"there is no script {name!r}. For a module, write -m {name}")
    if path.suffix.lower() == ".ipynb":
        raise InputError(
            f"{name!r} is a notebook. Put its training inside `with rl_typing.audit.audited():`, or audit the script "
            f"that `jupyter nbconvert --to script {name}` writes"
        )
    sys.path[0] = str(path.resolve().parent if path.is_file() else path)
    if path.is_dir():
        return lambda: runpy.run_path(name, run_name="__main__")

    # Not with `runpy`, which takes `__main__` away again while the script's threads and exit handlers may need it.
    def execute() -> None:
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        module.__file__ = str(path)
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))

    return execute


def _module(name: str) -> Callable[[], object]:
    # Only its top level, as looking further would import the package before the audit starts.
    if not (name.partition(".")[0] and find_spec(name.partition(".")[0])):
        raise InputError(f"there is no module {name!r}")
    return lambda: runpy.run_module(name, run_name="__main__", alter_sys=True)


def _show(error: BaseException, streams: Streams) -> None:
    """Print the script's traceback without our own frames."""
    shown = traceback.TracebackException.from_exception(error)
    shown.stack[:] = [frame for frame in shown.stack if not frame.filename.startswith(_OUR_FRAMES)]
    with suppress(Exception):
        sys.stderr.flush()
    say("".join(shown.format()).rstrip(), streams.errors)
