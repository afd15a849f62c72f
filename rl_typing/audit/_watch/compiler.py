"""`torch.compile`. Compiled code runs eagerly, or the compiler would trace the audit and compile all code twice."""

from ...pytorch._private import running_eagerly
from . import Context


def watch(context: Context, library: str) -> None:
    context.undo.enter_context(running_eagerly())
