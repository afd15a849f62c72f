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
    "audit": "rl-typing audit --steps 2000 ppo.py --env-id CartPole-v1",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"error: {message}. See `{self.prog} --help`\n")


def parsed(words: list[str]) -> argparse.Namespace:
    """Return the arguments of any command."""
    if words[:1] != ["audit"]:
        return _parser().parse_args(words)
    # All that follows the script's name is the script's own, which argparse would still try to read.
    end = 1
    while end < len(words) and words[end].startswith("-") and words[end] not in ("-m", "--"):
        end += 1 if "=" in words[end] or words[end] in ("-h", "--help") else 2
    module = words[end : end + 1] == ["-m"]
    script = words[end + (words[end : end + 1] in (["-m"], ["--"])) :]
    arguments = _parser().parse_args([*words[:end], *(["--", script[0]] if script else [])])
    arguments.script, arguments.module = script, module
    return arguments


def _parser() -> argparse.ArgumentParser:
    main = _Parser(
        prog="rl-typing",
        description="Check an env, write its types, or audit a training script.",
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
    audit = command("audit", "run a training script, and report the silent mistakes that it is seen to make")
    audit.usage = "%(prog)s [-h] [--steps N] [--ignore RULE]... [--json FILE] (SCRIPT | -m MODULE) [ARGS]"
    audit.epilog = f"{audit.epilog}\n\nexit status: 0 clean, 1 findings, 2 if the script failed or nothing was seen"
    audit.add_argument("script", metavar="SCRIPT", help="a file, or -m and a module, and then its own arguments")
    audit.add_argument("--steps", type=partial(_whole, least=1), metavar="N", help="end after N steps of single envs")
    audit.add_argument("--ignore", action="append", default=[], metavar="RULE", help="leave a rule out")
    audit.add_argument("--json", metavar="FILE", help="also write the report to FILE")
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
