"""Noticing Ctrl-C and the signals that end a process, whichever handlers the script sets."""

import _thread
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

# A timeout sends the first, and a terminal that closes sends the second. Windows has no SIGHUP.
ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_WATCHED = [signal.SIGINT, *ENDING_SIGNALS]
# Python runs a handler at once, unless the main thread is stuck in compiled code.
_SECONDS_TO_ANSWER = 1.0


def name_of(number: int) -> str:
    return "Ctrl-C" if number == signal.SIGINT else signal.Signals(number).name


class Signals:
    """Stands before the script's handlers, unseen by it. Where a signal would end the process, `end` is called."""

    def __init__(self, end: Callable[[int], object]) -> None:
        self.end, self.process = end, os.getpid()
        self.caught: int | None = None
        self.plain_set, self.plain_get = signal.signal, signal.getsignal
        self.handlers: dict[int, Any] = {}
        self.reader, self.writer = socket.socketpair()

    def watch(self) -> None:
        for number in _WATCHED:
            if (handler := self.plain_get(number)) is not None:
                self._set(number, handler)
        vars(signal).update(signal=self._set, getsignal=self._get)
        self.writer.setblocking(False)
        signal.set_wakeup_fd(self.writer.fileno(), warn_on_full_buffer=False)
        # Not with `threading`, whose threads a script may list and join.
        _thread.start_new_thread(self._answer_for_a_stuck_script, ())
        self._leave_children_alone()

    def stop_watching(self) -> None:
        """Give the script's handlers back."""
        vars(signal).update(signal=self.plain_set, getsignal=self.plain_get)
        signal.set_wakeup_fd(-1)
        for number in _WATCHED:
            if self.plain_get(number) == self._handle:
                self.plain_set(number, self.handlers[number])

    def _set(self, signalnum: int, handler: Any) -> Any:
        before = self._get(signalnum)
        would_end = handler == signal.SIG_DFL and signalnum in ENDING_SIGNALS
        is_watched = os.getpid() == self.process and signalnum in _WATCHED and (callable(handler) or would_end)
        self.plain_set(signalnum, self._handle if is_watched else handler)
        self.handlers[signalnum] = handler
        return before

    def _get(self, signalnum: int) -> Any:
        handler = self.plain_get(signalnum)
        return self.handlers[signalnum] if handler == self._handle else handler

    def _handle(self, number: int, frame: FrameType | None) -> None:
        if callable(handler := self.handlers[number]):
            self.caught = number
            handler(number, frame)
        else:
            self.end(number)

    def _answer_for_a_stuck_script(self) -> None:
        while received := self.reader.recv(1):
            if (number := received[0]) in ENDING_SIGNALS and self._get(number) == signal.SIG_DFL:
                time.sleep(_SECONDS_TO_ANSWER)
                self.end(number)

    def _leave_children_alone(self) -> None:
        """Give a forked child the plain handlers, and hold its signals back until it has them."""
        if sys.platform == "win32":
            return
        forking = threading.local()

        def hold() -> None:
            forking.mask = signal.pthread_sigmask(signal.SIG_BLOCK, _WATCHED)

        def release() -> None:
            signal.pthread_sigmask(signal.SIG_SETMASK, forking.mask)

        def restore() -> None:
            self.stop_watching()
            release()

        os.register_at_fork(before=hold, after_in_parent=release, after_in_child=restore)
