"""`rl-typing types`."""

import ast
from argparse import Namespace
from pathlib import Path
from typing import Any

from ..gym._rollout import missing_space
from .codegen import FIRST_LINE, types_module
from .files import check_writable, replace_file
from .load import load_env
from .output import InputError, Streams, say, say_error
from .worker import EndedEarly, Send, messages_from


def run(arguments: Namespace) -> int:
    output = Path(arguments.output).expanduser() if arguments.output else None
    if output:
        check_writable(output, "--output", _is_generated, "a module that `rl-typing types` wrote")
    try:
        results = list(messages_from(_generate, arguments.env, dict(arguments.arg)))
    except EndedEarly as error:
        raise InputError(f"{arguments.env} {error}, so nothing was written") from None
    if not results:
        return 1
    text, closed_cleanly = results
    if output:
        replace_file(output, text)
        return not closed_cleanly
    streams = Streams()
    streams.write(text.removesuffix("\n"))
    return streams.results_lost or not closed_cleanly


def _generate(send: Send, name: str, arguments: dict[str, Any]) -> None:
    """Send the module's text, and then whether the env closed."""
    try:
        env = load_env(name, arguments)
        if fault := missing_space(env):
            raise InputError(f"{name}: {fault}")
    except InputError as error:
        say_error(error)
        return
    send(types_module(env))
    try:
        env.close()
    except (Exception, SystemExit) as error:
        say(f"{name} failed: close raised {error!r}, after its types were made")
        send(False)
    else:
        send(True)


def _is_generated(content: bytes) -> bool:
    """Tell whether a file is one of our modules, to which nobody has added code of their own."""
    try:
        module = ast.parse(content)
    except (SyntaxError, ValueError):
        return False
    return (ast.get_docstring(module) or "").startswith(FIRST_LINE) and all(map(_is_generated_line, module.body[1:]))


def _is_generated_line(node: ast.stmt) -> bool:
    match node:
        case ast.Import() | ast.ImportFrom() | ast.AnnAssign(annotation=ast.Name(id="TypeAlias")):
            return True
        case ast.If(test=ast.Name(id="TYPE_CHECKING")) | ast.Assign(value=ast.Call(func=ast.Name(id="TypedDict"))):
            return True
        case ast.ClassDef(bases=[ast.Name(id="TypedDict")]):
            return True
    return False
