"""Ending the process where it stands, so that no `finally:` block or exit handler saves a half-trained model."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NoReturn

from .open_files import finish_files, instances
from .processes import descendants, kill
from .saves import MOST_SECONDS, Saves

# Closing an env or flushing a pipe takes a moment, unless it waits for something that will never come.
_SECONDS_TO_TIDY_UP = 5
# A program that has read all its input and is not writing a file either ends at once, or never.
_SECONDS_FOR_A_READER = 2
_FILES_NAMED = 3


def end_process(status: int, envs: Iterable[Any], fail: Callable[[str], int]) -> NoReturn:
    """Let saves finish, close the envs and the archives, end the child processes, and exit without unwinding.

    If a file may be cut short, `fail` is told so, and gives the status instead.
    """
    is_leaving = threading.Lock()

    def leave() -> None:
        is_leaving.acquire()
        unfinished = saves.wait()  # An env may save a video as it closes.
        _in_limited_time(finish_files)
        if _readers_go_on():
            unfinished = saves.wait()
        names = ", ".join(unfinished[:_FILES_NAMED])
        error = f"{names} was still being written {MOST_SECONDS:.0f} seconds after the stop, and may be cut short"
        _exit(fail(error) if unfinished else status)

    try:
        saves = Saves()
        saves.wait()
        # In this thread, which may own their graphics. If one never closes, the timer's thread goes on from here.
        threading.Timer(_SECONDS_TO_TIDY_UP, leave).start()
        for env in envs:
            with suppress(Exception):
                env.close()
        leave()
    except BaseException as error:
        status = fail(f"{error!r} cut the stop short, so a file may be too")
    _exit(status)


def _in_limited_time(work: Callable[[], None]) -> None:
    (thread := threading.Thread(target=work)).start()
    thread.join(_SECONDS_TO_TIDY_UP)


def _readers_go_on() -> bool:
    """Close the pipe to each child that reads from us, such as a video encoder, and tell whether one still runs."""
    readers = [child for child in instances(subprocess.Popen) if getattr(child, "stdin", None)]

    def close_pipes() -> None:
        for child in readers:
            with suppress(OSError):
                child.stdin.close()

    _in_limited_time(close_pipes)
    end = time.monotonic() + _SECONDS_FOR_A_READER
    for child in readers:
        with suppress(subprocess.TimeoutExpired):
            child.wait(max(0, end - time.monotonic()))
    return any(child.poll() is None for child in readers)


def _release_semaphores() -> None:
    """Do what `multiprocessing` does at exit, or its tracker would warn that the script has leaked them."""
    if synchronize := sys.modules.get("multiprocessing.synchronize"):
        for lock in instances(synchronize.SemLock):
            with suppress(Exception):
                if name := lock._semlock.name:
                    lock._cleanup(name)


def _exit(status: int) -> NoReturn:
    _release_semaphores()
    doomed = descendants()
    # No other thread gets a turn from here on. One that saw its worker die would run its own `finally:` block.
    sys.setswitchinterval(1000)
    kill(doomed)
    os._exit(status)
