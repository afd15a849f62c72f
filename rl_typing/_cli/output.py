"""Where the program's words go."""

import os
import sys
from contextlib import suppress
from typing import TextIO


class InputError(Exception):
    """The arguments name nothing that can be used. An exception from the user's own code is not one of these."""


def say(text: str, stream: TextIO | None = None) -> None:
    """Write a line, by default to stderr, if anything still reads that."""
    with suppress(OSError, ValueError):
        if stream := stream or sys.stderr:
            print(text, file=stream, flush=True)


def say_error(error: object, stream: TextIO | None = None) -> None:
    """Write an error as one line."""
    say(" ".join(["error:", *str(error).split()]), stream)


def fill_closed_streams() -> None:
    """Point a closed standard stream at the null device, or the next file that is opened would take its place."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


def flush_standard_streams() -> None:
    """Write out what has been printed. If nothing reads it, drop it, or Python would change the exit status to 120."""
    for stream in filter(None, (sys.stdout, sys.__stdout__)):
        with suppress(Exception):
            try:
                stream.flush()
            except OSError:
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class Streams:
    """Copies of stdout and stderr as they are now, which the user's code can neither close nor redirect."""

    def __init__(self) -> None:
        encoding = sys.stdout.encoding if sys.stdout else None
        self.results, self.errors = (os.fdopen(os.dup(fd), "w", -1, encoding, "backslashreplace") for fd in (1, 2))
        self.results_lost = sys.stdout is None

    def end_progress_bar(self) -> None:
        """Start a new line, if the script may have left one unfinished where the report will go."""
        with suppress(OSError, ValueError):
            is_one_place = os.path.sameopenfile(self.results.fileno(), self.errors.fileno())
            if is_one_place or "tqdm" in sys.modules:
                say("", self.results if is_one_place else self.errors)

    def write(self, text: str) -> None:
        """Write a result, to stderr once stdout has been closed, so that no finding is lost."""
        if not self.results_lost:
            try:
                print(text, file=self.results, flush=True)
                return
            except OSError as error:
                self.results_lost = True
                with suppress(OSError):
                    self.results.close()
                say_error(f"cannot write to stdout ({error.strerror}), so the rest follows here", self.errors)
        say(text, self.errors)
