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
        print(text, file=stream or sys.stderr, flush=True)


def say_error(error: object, stream: TextIO | None = None) -> None:
    """Write an error as one line."""
    say(" ".join(["error:", *str(error).split()]), stream)


class Streams:
    """Copies of stdout and stderr as they are now, which the user's code can neither close nor redirect."""

    def __init__(self) -> None:
        encoding = sys.stdout.encoding
        self.results, self.errors = (os.fdopen(os.dup(fd), "w", -1, encoding, "backslashreplace") for fd in (1, 2))
        self.results_lost = False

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
