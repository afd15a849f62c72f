"""What the program takes, and its help."""

import argparse
import ast
from functools import partial
from typing import NoReturn

from .. import __version__
from .._support.messages import short_repr

_ENV = "a registered id, module:id, module:callable or path/to/file.py:callable"
_EXAMPLES = {
    "check": "rl-typing check CartPole-v1 minigrid:MiniGrid-Empty-5x5-v0\n  rl-typing check maze:Maze --arg size=9",
    "types": "rl-typing types maze:Maze --arg size=9 > maze_types.py",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"error: {message}. See `{self.prog} --help`\n")


def parser() -> argparse.ArgumentParser:
    """Return the parser of every command."""
    main = _Parser(
        prog="rl-typing",
        description="Check an env, or write its types.",
        epilog="examples:\n  " + "\n  ".join(_EXAMPLES.values()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    main.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = main.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, text: str) -> argparse.ArgumentParser:
        epilog = f"example:\n  {_EXAMPLES[name]}"
        return commands.add_parser(
            name, help=text, description=text, epilog=epilog, formatter_class=main.formatter_class
        )

    check = command("check", "run envs on random actions and report each kind of fault; exit with 1 if there is one")
    check.add_argument("envs", nargs="+", metavar="ENV", help=_ENV)
    types = command("types", "print a module with an env's observation and action types")
    types.add_argument("env", metavar="ENV", help=_ENV)
    for each in (check, types):
        each.add_argument(
            "--arg",
            action="append",
            default=[],
            type=_named_value,
            metavar="NAME=VALUE",
            help="an argument for the env: a Python literal, or else text",
        )
    check.add_argument(
        "--steps",
        type=partial(_whole, least=1),
        metavar="N",
        help="steps to run (default: 300, and on to the time limit if no episode has ended)",
    )
    check.add_argument("--seed", type=partial(_whole, least=0), default=0, metavar="N", help="the seed (default: 0)")
    check.add_argument("--no-replay", action="store_true", help="do not ask for the same run from the same seed")
    return main


def _whole(text: str, least: int) -> int:
    digits = text.strip().replace("_", "")
    try:
        number = int(digits) if digits.isdigit() else float(digits)
    except ValueError:
        number = -1
    if not (number >= least and number % 1 == 0):
        raise argparse.ArgumentTypeError(f"{short_repr(text)} is not a whole number of at least {least}")
    return int(number)


def _named_value(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not (equals and name.isidentifier()):
        raise argparse.ArgumentTypeError(f"{short_repr(text)} is not NAME=VALUE, such as size=9")
    # As text, `false` would be true.
    if value.lower() in ("true", "false"):
        return name, value.lower() == "true"
    try:
        return name, ast.literal_eval(value)
    except (SyntaxError, TypeError, ValueError, MemoryError, RecursionError):
        return name, value
