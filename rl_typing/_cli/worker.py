"""Running an env's code in a process of its own, so that it shares no module with another env and cannot end ours."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from .._support.sites import is_users
from .output import say

Send = Callable[[object], None]

_SECONDS_BETWEEN_LOOKS = 0.1
# Python code answers Ctrl-C at once. After this long, the process must be stuck in compiled code.
_SECONDS_TO_ANSWER = 1.0
# A simulator may take a while to shut down, but a thread that it leaves running must not hold up the verdict.
_SECONDS_TO_EXIT = 5.0


class EndedEarly(Exception):
    """The process ended before its work did. Its exit status may be 0, which proves nothing."""


@dataclass(frozen=True)
class _Finished:
    interrupted: bool


def messages_from(work: Callable[..., None], *arguments: object) -> Iterator[Any]:
    """Call `work(send, *arguments)` in a new process, and yield what it sends. What it prints goes to stderr."""
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(sender, work, arguments))
    process.start()
    sender.close()
    try:
        for message in _received(receiver, process):
            if not isinstance(message, _Finished):
                yield message
            elif message.interrupted:
                raise KeyboardInterrupt
            else:
                process.join(_SECONDS_TO_EXIT)
                return
        process.join()
        raise EndedEarly(f"ended the process, with status {process.exitcode}")
    except KeyboardInterrupt:
        _pass_on_ctrl_c(process)
        raise
    finally:
        process.kill()
        process.join()


def _received(receiver: Any, process: BaseProcess) -> Iterator[object]:
    # The env's own child processes may hold the pipe open after it has ended.
    with suppress(EOFError, OSError):
        while process.is_alive() or receiver.poll():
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
    try:
        work(sender.send, *arguments)
    except KeyboardInterrupt as interruption:
        frames = traceback.extract_tb(interruption.__traceback__)
        own = [frame for frame in frames if is_users(frame.filename)]
        where = (own or frames)[-1]
        say(f"the env was at {where.filename}:{where.lineno}, in {where.name}: {where.line}")
        sender.send(_Finished(interrupted=True))
    else:
        sender.send(_Finished(interrupted=False))
