"""Finding and ending the processes that a user's code has started."""

import os
import signal
from collections.abc import Iterable
from contextlib import suppress

import psutil

_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)


def descendants(pid: int | None = None) -> list[psutil.Process]:
    """Return all the processes under one, by default this one."""
    with suppress(psutil.Error):
        return [child for child in psutil.Process(pid).children(recursive=True) if not _tidies_up(child)]
    return []


def _tidies_up(process: psutil.Process) -> bool:
    """A resource tracker frees the shared memory of the others once they have ended, and then ends too."""
    with suppress(psutil.Error):
        return any("resource_tracker import main" in word for word in process.cmdline())
    return False


def kill(processes: Iterable[psutil.Process]) -> None:
    """End processes. Unlike psutil's own method, this reads no file, and so gives no other thread a turn."""
    for process in processes:
        with suppress(OSError):
            os.kill(process.pid, _KILL)
