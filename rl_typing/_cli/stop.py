"""Ending the process where it stands, so that no `finally:` block or exit handler saves a half-trained model."""

import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

# Closing an env or flushing a pipe takes a moment, unless it waits for something that will never come.
_SECONDS_TO_TIDY_UP = 5
_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)


def end_process(status: int, envs: Iterable[Any]) -> NoReturn:
    """Flush every open file, close the envs, end the child processes, and exit without unwinding."""
    threading.Timer(_SECONDS_TO_TIDY_UP, _exit, [status]).start()
    # First, in case an env never closes, and again for what it wrote while closing.
    flush_open_files()
    for env in envs:
        with suppress(Exception):
            env.close()
    flush_open_files()
    _release_semaphores()
    _exit(status)


def flush_open_files() -> None:
    """Write out what the script has written to its files and streams."""
    for file in _instances(io.IOBase):
        with suppress(Exception):
            if file.writable():
                file.flush()


def _release_semaphores() -> None:
    """Do what `multiprocessing` does at exit, or its tracker would warn that the script has leaked them."""
    if synchronize := sys.modules.get("multiprocessing.synchronize"):
        for lock in _instances(synchronize.SemLock):
            with suppress(Exception):
                if name := lock._semlock.name:
                    lock._cleanup(name)


def _exit(status: int) -> NoReturn:
    doomed = [pid for child in _children() for pid in _with_descendants(child)]
    # No other thread gets a turn from here on. One that saw its worker die would run its own `finally:` block.
    sys.setswitchinterval(1000)
    for pid in doomed:
        with suppress(OSError):
            os.kill(pid, _KILL)
    os._exit(status)


def _children() -> Iterator[int]:
    if multiprocessing := sys.modules.get("multiprocessing"):
        yield from (child.pid for child in multiprocessing.active_children())
    if subprocess := sys.modules.get("subprocess"):
        # One that reads from us, such as a video encoder, finishes its file and ends when the pipe closes.
        running = (child for child in _instances(subprocess.Popen) if getattr(child, "pid", None))
        yield from (child.pid for child in running if child.stdin is None and child.poll() is None)


def _with_descendants(pid: int) -> Iterator[int]:
    """Yield a process and, where the system lists them as Linux does, those that it started."""
    yield pid
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                yield from _with_descendants(int(child))


def _instances(base: type) -> list[Any]:
    objects = gc.get_objects()
    # By class, as `isinstance` would wake lazy modules and proxies.
    by_id = {id(cls): cls for cls in map(type, objects)}
    wanted = {key for key, cls in by_id.items() if type(cls).__hash__ is not None and issubclass(cls, base)}
    return [each for each in objects if id(type(each)) in wanted]
