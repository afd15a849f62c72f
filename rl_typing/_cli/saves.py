"""Waiting for a save that another thread or a child process has begun."""

import os
import sys
import threading
import time
from contextlib import suppress

import psutil

from .open_files import show_buffered_writes
from .processes import descendants

# A writer that pauses for longer than this is taken to be idle.
_SECONDS_OF_QUIET = 2.0
# Enough for a checkpoint of several GB on a slow disk.
MOST_SECONDS = 60.0
# Pickling or compressing may write nothing for a while. So may an actor that has a log open, which is no failure.
_MOST_SECONDS_OF_COMPUTING = 10.0
_SHARE_OF_A_CORE_WHEN_COMPUTING = 0.25
_SECONDS_BETWEEN_LOOKS = 0.2


class Saves:
    """Follows the files that this process and those under it write, from the moment that it is built."""

    def __init__(self) -> None:
        self.began = time.monotonic()
        self.own_streams = {(status.st_dev, status.st_ino) for status in map(os.fstat, (1, 2))}
        # Each open file's size and time of change, and when that was last seen to differ.
        self.states: dict[str, tuple[int, int]] = {}
        self.changed_at: dict[str, float] = {}
        # A save of many small files may have none of them open at a look. Rewriting one, as a heartbeat does, is idle.
        self.opened_at: dict[str, float] = {}
        self.archived = self.cpu_seconds = 0.0
        self.has_threads = any(thread.ident != threading.get_ident() for thread in threading.enumerate())
        # Another thread or process may be between two files of one save.
        self.last_stir = self.began - (0 if self.has_threads or descendants() else _SECONDS_OF_QUIET)
        self.looked_at: float | None = None
        sys.addaudithook(self._note_opening)

    def wait(self) -> list[str]:
        """Wait until nothing is being written, and return the files that still are once the limit has passed."""
        while True:
            changing, now = self._look(), time.monotonic()
            if not changing and now - self.last_stir >= _SECONDS_OF_QUIET:
                return []
            if now - self.began >= MOST_SECONDS:
                return changing
            time.sleep(_SECONDS_BETWEEN_LOOKS)

    def _look(self) -> list[str]:
        """Return the files that are being written."""
        if self.has_threads:
            archived, self.archived = self.archived, show_buffered_writes()
            if archived != self.archived:
                self.last_stir = time.monotonic()
        now, writing = time.monotonic(), self._open_for_writing()
        for files in writing.values():
            for path, status in files.items():
                self._note_state(path, status, now)
        self._note_computing([process for process, files in writing.items() if files], now)
        times = {path: self.changed_at[path] for files in writing.values() for path in files}
        return sorted({path for path, at in [*times.items(), *self.opened_at.items()] if now - at < _SECONDS_OF_QUIET})

    def _open_for_writing(self) -> dict[psutil.Process, dict[str, os.stat_result]]:
        found: dict[psutil.Process, dict[str, os.stat_result]] = {}
        for process in [psutil.Process(), *descendants()]:
            with suppress(psutil.Error):
                # Only Linux gives the mode.
                paths = [file.path for file in process.open_files() if getattr(file, "mode", None) != "r"]
                found[process] = {path: status for path in paths if (status := self._status_of(path))}
        return found

    def _status_of(self, path: str) -> os.stat_result | None:
        """Return `None` for a file that is gone, and for one to which standard output or error is redirected."""
        with suppress(OSError):
            status = os.stat(path)
            return None if (status.st_dev, status.st_ino) in self.own_streams else status
        return None

    def _note_state(self, path: str, status: os.stat_result, now: float) -> None:
        state = status.st_size, status.st_mtime_ns
        if path not in self.states:
            self.changed_at[path] = now - max(0, time.time() - status.st_mtime)
        elif state != self.states[path]:
            self.changed_at[path] = now
        self.states[path] = state

    def _note_computing(self, writers: list[psutil.Process], now: float) -> None:
        seconds = 0.0
        for process in writers:
            with suppress(psutil.Error):
                looking = time.thread_time() if process.pid == os.getpid() else 0
                seconds += sum(process.cpu_times()[:2]) - looking
        if self.looked_at and _SECONDS_BETWEEN_LOOKS <= now - self.looked_at < _SECONDS_OF_QUIET:
            is_computing = seconds - self.cpu_seconds > _SHARE_OF_A_CORE_WHEN_COMPUTING * (now - self.looked_at)
            if is_computing and now - self.began < _MOST_SECONDS_OF_COMPUTING:
                self.last_stir = now
        self.cpu_seconds, self.looked_at = seconds, now

    def _note_opening(self, event: str, arguments: tuple[object, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            is_for_writing = isinstance(flags, int) and flags & (os.O_WRONLY | os.O_RDWR)
            if is_for_writing and isinstance(path, str | bytes | os.PathLike):
                self.opened_at.setdefault(os.path.abspath(os.fsdecode(path)), time.monotonic())
