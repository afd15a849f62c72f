"""The program `rl-typing`. A command's module is imported when it runs, so that help needs no Gymnasium."""

import os
import sys
from importlib import import_module

from .arguments import parsed
from .output import InputError, fill_closed_streams, say_error


def main() -> int:
    """Run a command, and return the exit status."""
    fill_closed_streams()
    arguments = parsed(sys.argv[1:])
    # `python -m` does this, and a console script does not.
    if sys.path[:1] != [os.getcwd()]:
        sys.path.insert(0, os.getcwd())
    try:
        # An audited script imports what it needs itself.
        if arguments.command != "audit":
            import_module("..gym", __name__)
    except ImportError as error:
        say_error(error)
        return 1
    try:
        return int(import_module(f".{arguments.command}", __name__).run(arguments))
    except InputError as error:
        say_error(error)
        return 1
    except KeyboardInterrupt:
        say_error("stopped by Ctrl-C")
        return 130
