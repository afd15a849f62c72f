"""`rl-typing types`."""

from argparse import Namespace

from ..gym._rollout import missing_space
from .codegen import types_module
from .load import load_env
from .output import InputError, Results, say


def run(arguments: Namespace) -> int:
    results = Results()
    try:
        env = load_env(arguments.env, dict(arguments.arg))
    except SystemExit as error:
        # Its status may be 0, which would look like a success.
        raise RuntimeError(f"{arguments.env} tried to end the process") from error
    if fault := missing_space(env):
        raise InputError(f"{arguments.env}: {fault}")
    results.write(types_module(env).removesuffix("\n"))
    try:
        env.close()
    except (Exception, SystemExit) as error:
        say(f"{arguments.env} failed: close raised {error!r}, after its types were written")
        return 1
    return results.closed
