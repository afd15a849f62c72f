"""`rl-typing types`."""

import ast
from argparse import Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ..gym._rollout import missing_space
from .checksum import checksum, stated_checksum, with_checksum
from .codegen import FIRST_LINE, types_module
from .files import check_writable, replace_file
from .load import load_env
from .output import InputError, Streams, say, say_error
from .worker import EndedEarly, Send, messages_from


def run(arguments: Namespace) -> int:
    output = Path(arguments.output).expanduser() if arguments.output else None
    if output:
        check_writable(output, "--output", _why_changed)
    try:
        results = list(messages_from(_generate, arguments.env, dict(arguments.arg)))
    except EndedEarly as error:
        raise InputError(f"{arguments.env} {error}, so nothing was written") from None
    if not results:
        return 1
    text, closed_cleanly = results
    if output:
        check_writable(output, "--output", partial(_why_lost, text))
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
    send(with_checksum(types_module(env)))
    try:
        env.close()
    except (Exception, SystemExit) as error:
        say(f"{name} failed: close raised {error!r}, after its types were made")
        send(False)
    else:
        send(True)


def _why_changed(content: bytes) -> str | None:
    """Say why a file is not a module of ours as it was written, as far as that shows without a new one."""
    with suppress(SyntaxError, ValueError):
        text = content.decode("utf-8-sig")
        if (ast.get_docstring(ast.parse(text)) or "").startswith(FIRST_LINE):
            is_changed = stated_checksum(text) not in (None, checksum(text))
            return "has been changed since it was generated" if is_changed else None
    return "is not a module that `rl-typing types` wrote"


def _why_lost(new_text: str, content: bytes) -> str | None:
    """Say what may be lost if the new module replaces a file with this content."""
    if cause := _why_changed(content):
        return cause
    text = content.decode("utf-8-sig")
    is_safe = stated_checksum(text) or checksum(text) == checksum(new_text)
    return None if is_safe else "differs from the new module, and has no checksum to show that it was never changed"
