"""Every use of torch's private API. `tests/pytorch/test_private_api.py` holds what we assume about each."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack
from importlib import import_module
from typing import cast

import torch

from .._support.patching import surround


def modes_in_force() -> list[object]:
    """Return this thread's stack of `TorchFunctionMode`s, the innermost last."""
    return [*map(torch._C._get_function_stack_at, range(torch._C._len_torch_function_stack()))]


def pop_mode() -> None:
    """Take the innermost mode off this thread's stack."""
    torch._C._pop_torch_function_stack()


def push_mode(mode: object) -> None:
    """Make a mode this thread's innermost."""
    torch._C._push_on_torch_function_stack(mode)


def set_modes(modes: Sequence[object]) -> None:
    """Replace this thread's stack of modes."""
    for _ in modes_in_force():
        pop_mode()
    for mode in modes:
        push_mode(mode)


def no_modes() -> AbstractContextManager[object]:
    """Return a block in which torch's calls reach no mode and no tensor subclass."""
    return cast("AbstractContextManager[object]", torch._C.DisableTorchFunction())


def running_eagerly() -> AbstractContextManager[object]:
    """Return a block in which compiled functions run as plain ones, in every thread."""
    if hasattr(torch.compiler, "set_stance"):  # New in torch 2.6.
        return cast("AbstractContextManager[object]", torch.compiler.set_stance("force_eager"))
    # Its own switch would leave each function that ran meanwhile uncompiled for good.
    frames = import_module("torch._dynamo.eval_frame")
    name = "_maybe_set_eval_frame" if hasattr(frames, "_maybe_set_eval_frame") else "set_eval_frame"
    undo = ExitStack()
    surround(undo, frames, name, lambda set_compiler, compiler: set_compiler(None))
    return undo
