"""Where the program's words go."""

import os
import sys
from contextlib import suppress


class InputError(Exception):
    """The arguments name nothing that can be used. An exception from the user's own code is not one of these."""


def say(text: str) -> None:
    """Write a line to stderr, if anything still reads that."""
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def say_error(error: object) -> None:
    """Write an error as one line."""
    say(" ".join(["error:", *str(error).split()]))


class Results:
    """The real stdout. With `exclusive`, all else goes to stderr for good: simulators print from C and at exit."""

    def __init__(self, exclusive: bool = True) -> None:
        # What an audited script has printed comes first.
        for stream in filter(None, (sys.stdout, sys.__stdout__)):
            with suppress(OSError, ValueError):
                stream.flush()
        self.encoding, self.descriptor, self.closed = getattr(sys.__stdout__, "encoding", None), os.dup(1), False
        if exclusive:
            os.dup2(2, 1)
            sys.stdout = sys.stderr

    def write(self, text: str) -> None:
        """Write a line, to stderr once stdout has been closed, so that no finding is lost."""
        if not self.closed:
            try:
                with open(
                    self.descriptor, "w", encoding=self.encoding, errors="backslashreplace", closefd=False
                ) as file:
                    print(text, file=file)
                return
            except OSError as error:
                self.closed = True
                say_error(f"cannot write to stdout ({error.strerror}), so the rest follows here")
        say(text)
