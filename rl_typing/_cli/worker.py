"""Running an env's code in a process of its own, so that it shares no module with another env and cannot end ours."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NoReturn

import psutil

from .._support.sites import is_users
from .output import say, say_error
from .processes import descendants, kill
from .signals import ENDING_SIGNALS, name_of

Send = Callable[[object], None]

_SECONDS_BETWEEN_LOOKS = 0.1
# Python code answers Ctrl-C at once. After this long, the process must be stuck in compiled code.
_SECONDS_TO_ANSWER = 1.0
# A simulator may take a while to shut down, but a thread that it leaves running must not hold up the verdict.
_SECONDS_TO_EXIT = 5.0
# A shell adds a signal's number to this.
_STATUS_OF_SIGNALS = 128


class EndedEarly(Exception):
    """The process ended before its work did. Its exit status may be 0, which proves nothing."""


@dataclass(frozen=True)
class _Finished:
    interrupted: bool
    started: list[int]


def messages_from(work: Callable[..., None], *arguments: object) -> Iterator[Any]:
    """Call `work(send, *arguments)` in a new process, and yield what it sends. What it prints goes to stderr."""
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(sender, work, arguments))
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _unwind)
    process.start()
    sender.close()
    # Once the process has ended, the system no longer lists these as its own.
    started: set[psutil.Process] = set()
    try:
        for message in _received(receiver, process, started):
            if not isinstance(message, _Finished):
                yield message
                continue
            started.update(each for each in psutil.process_iter() if each.pid in message.started)
            if message.interrupted:
                raise KeyboardInterrupt
            process.join(_SECONDS_TO_EXIT)
            return
        process.join()
        raise EndedEarly(f"ended the process, with status {process.exitcode}")
    except KeyboardInterrupt:
        _pass_on_ctrl_c(process)
        raise
    finally:
        started.update(descendants(process.pid))
        process.kill()
        kill(each for each in started if each.is_running())
        process.join()


def _unwind(number: int, frame: object) -> NoReturn:
    say_error(f"stopped by {name_of(number)}")
    raise SystemExit(_STATUS_OF_SIGNALS + number)


def _received(receiver: Any, process: BaseProcess, started: set[psutil.Process]) -> Iterator[object]:
    """Yield what the process sends, and add the processes that it starts to `started`."""
    due = 0.0
    # The env's own child processes may hold the pipe open after it has ended.
    with suppress(EOFError, OSError):
        while process.is_alive() or receiver.poll():
            if time.monotonic() >= due:
                started.update(descendants(process.pid))
                due = time.monotonic() + _SECONDS_BETWEEN_LOOKS
            if receiver.poll(_SECONDS_BETWEEN_LOOKS):
                yield receiver.recv()


def _pass_on_ctrl_c(process: BaseProcess) -> None:
    """Have the process say where it is: by its handler, which a terminal has already called, or else by its stack."""
    for number in (signal.SIGINT, signal.SIGTERM):
        process.join(_SECONDS_TO_ANSWER)
        if process.is_alive() and process.pid:
            os.kill(process.pid, number)
    process.join(_SECONDS_TO_ANSWER)


def _work(sender: Connection, work: Callable[..., None], arguments: tuple[object, ...]) -> None:
    # For good, as simulators print from C and at exit.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    # The env's own workers start as they would in the user's process.
    multiprocessing.set_start_method(None, force=True)
    faulthandler.enable()
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, chain=True)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    interrupted = False
    try:
        work(sender.send, *arguments)
    except KeyboardInterrupt as interruption:
        frames = traceback.extract_tb(interruption.__traceback__)
        own = [frame for frame in frames if is_users(frame.filename)]
        where = (own or frames)[-1]
        say(f"the env was at {where.filename}:{where.lineno}, in {where.name}: {where.line}")
        interrupted = True
    sender.send(_Finished(interrupted, [each.pid for each in descendants()]))


def _end_with_parent() -> None:
    """A program that is killed outright cannot end its worker."""
    if parent := multiprocessing.parent_process():
        parent.join()
        kill([*descendants(), psutil.Process()])
