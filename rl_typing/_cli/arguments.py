"""What the program takes, and its help."""

import argparse
from functools import partial
from typing import NoReturn

from .. import __version__
from .values import named_value, whole_number

_ENV = "a registered id, module:id, module:callable or path/to/file.py:callable"
_EXAMPLES = {
    "check": "rl-typing check CartPole-v1 minigrid:MiniGrid-Empty-5x5-v0\n  rl-typing check maze:Maze --arg size=9",
    "types": "rl-typing types maze:Maze --arg size=9 --output maze_types.py",
    "audit": "rl-typing audit --quick ppo.py --env-id CartPole-v1",
}
_count = partial(whole_number, least=1)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"error: {message}. See `{self.prog} --help`\n")


def parsed(words: list[str]) -> argparse.Namespace:
    """Return the arguments of any command."""
    return _parser().parse_args(words)


def _parser() -> argparse.ArgumentParser:
    main = _Parser(
        prog="rl-typing",
        description="Check an env, write its types, or audit a training script.",
        epilog="examples:\n  " + "\n  ".join(_EXAMPLES.values()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        # Or an audited script's own `--v` would be read as a short form of ours.
        allow_abbrev=False,
    )
    main.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = main.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, text: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=text,
            description=text,
            epilog=f"example:\n  {_EXAMPLES[name]}",
            formatter_class=main.formatter_class,
            allow_abbrev=name != "audit",
        )

    _add_check(
        command("check", "run envs on random actions and report each kind of fault; exit with 1 if there is one")
    )
    _add_types(command("types", "write a module with an env's observation and action types"))
    _add_audit(command("audit", "run a training script, and report the silent mistakes that it is seen to make"))
    return main


def _add_env_arguments(parser: argparse.ArgumentParser) -> None:
    text = "an argument for the env: a Python literal, a word such as true, no or null, or else text"
    parser.add_argument("--arg", action="append", default=[], type=named_value, metavar="NAME=VALUE", help=text)


def _add_check(check: argparse.ArgumentParser) -> None:
    check.add_argument("envs", nargs="+", metavar="ENV", help=_ENV)
    _add_env_arguments(check)
    text = "steps to run (default: 300, and on to the first episode's end, up to 10,000)"
    check.add_argument("--steps", type=_count, metavar="N", help=text)
    seed = partial(whole_number, least=0)
    check.add_argument("--seed", type=seed, default=0, metavar="N", help="the seed (default: 0)")
    check.add_argument("--no-replay", action="store_true", help="do not ask for the same run from the same seed")


def _add_types(types: argparse.ArgumentParser) -> None:
    types.add_argument("env", metavar="ENV", help=_ENV)
    _add_env_arguments(types)
    text = "write to FILE instead of stdout; it replaces only an unchanged module of its own"
    types.add_argument("--output", metavar="FILE", help=text)


def _add_audit(audit: argparse.ArgumentParser) -> None:
    audit.usage = "%(prog)s [OPTIONS] (SCRIPT | -m MODULE) [ARGS]"
    audit.epilog = f"{audit.epilog}\n\nexit status: 0 clean, 1 findings, 2 if the script failed or too little was seen"
    audit.add_argument("script", nargs=argparse.REMAINDER, metavar="SCRIPT", help="the script, and its own arguments")
    audit.add_argument("-m", dest="module", action="store_true", help="SCRIPT is a module, as for `python -m`")
    text = "shorten the time limit, wait for training, and end once more steps would show nothing new"
    audit.add_argument("--quick", action="store_true", help=text)
    audit.add_argument("--steps", type=_count, metavar="N", help="end the process after N env steps")
    audit.add_argument("--env", metavar="NAME", help="watch this class, which has no Gym base: NAME or module:NAME")
    audit.add_argument("--time-limit", type=_count, metavar="N", help="shorten the envs' time limit to N steps")
    audit.add_argument("--ignore", action="append", default=[], metavar="RULE", help="leave a rule out")
    audit.add_argument("--require", action="append", default=[], metavar="RULE", help="exit with 2 unless it ran")
    audit.add_argument(
        "--json", metavar="FILE", help="also write the report to FILE, which must be new, empty or a report"
    )
