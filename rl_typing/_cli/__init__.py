"""The command line."""

import argparse
import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout

from ..gym._kinds import AnyEnv
from ..gym._rollout import RolloutError, check_spaces, checked_steps
from .codegen import types_module
from .load import LoadError, load_env

_SECONDS_BETWEEN_REPORTS = 2


def main() -> int:
    """Run a command, and return the exit status."""
    arguments = _parser().parse_args()
    try:
        with _stdout_to_stderr(), closing(load_env(arguments.env)) as env:
            check_spaces(env)
            output = types_module(env) if arguments.command == "types" else _check(env, arguments)
    except (LoadError, RolloutError) as error:
        kind = "error" if isinstance(error, LoadError) else f"{arguments.env} failed"
        print(f"{kind}:", *str(error).split(), file=sys.stderr)
        return 1
    except SystemExit as error:
        # Its status may be 0, which would look like a pass.
        raise RuntimeError(f"{arguments.env} tried to end the process") from error
    print(output, end="")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m rl_typing.gym", description="Check an env, or write its types.")
    commands = parser.add_subparsers(dest="command", required=True)
    check = commands.add_parser("check", help="run the env and check all that it returns; exit with 1 at a fault")
    types = commands.add_parser("types", help="print a module with the env's observation and action types")
    for command in (check, types):
        command.add_argument("env", metavar="ENV", help="a registered id, module:callable, or module:id")
    check.add_argument("--steps", type=lambda text: _whole(text, 1), default=300, help="steps to run (default: 300)")
    check.add_argument("--seed", type=lambda text: _whole(text, 0), default=0, help="the seed (default: 0)")
    check.add_argument("--no-replay", action="store_true", help="do not ask for the same run from the same seed")
    return parser


def _whole(text: str, least: int) -> int:
    try:
        number = int(text) if text.strip().isdigit() else float(text)
    except ValueError:
        number = -1
    if not (number >= least and number % 1 == 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least {least}")
    return int(number)


def _check(env: AnyEnv, arguments: argparse.Namespace) -> str:
    due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
    for progress in checked_steps(env, arguments.steps, arguments.seed, not arguments.no_replay):
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            phase, total = "replay" if progress.replaying else "check", max(progress.steps, arguments.steps)
            print(f"{phase}: step {progress.steps} of {total}", file=sys.stderr)
    summary = f"{arguments.env} passed: {progress.steps} steps{', run twice' if progress.replaying else ''}"
    if not progress.episodes:
        return f"{summary}, but no episode ended: raise --steps to check an ending\n"
    return f"{summary}; episodes ended: {progress.episodes}\n"


@contextmanager
def _stdout_to_stderr() -> Iterator[None]:
    """Keep what an env prints out of the generated module. Simulators write to the descriptor itself."""
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(saved, 1)
        os.close(saved)
