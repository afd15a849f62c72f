"""A guard against the broadcast that turns N errors into N x N."""

from collections.abc import Generator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from threading import get_ident

import torch
from torch.optim.optimizer import register_optimizer_step_post_hook, register_optimizer_step_pre_hook

from ._pairing import Pairing, PairingWatch, Shared, distributions_watched

__all__ = ["strict_broadcast"]

# The compiler cannot trace the guard, so compiled functions run as plain ones, in every thread. New in torch 2.6.
_uncompiled = Shared(
    lambda undo: hasattr(torch.compiler, "set_stance") and undo.enter_context(torch.compiler.set_stance("force_eager"))
)


def strict_broadcast() -> AbstractContextManager[None]:
    """Raise `ValueError` where an operation, a loss or an index pairs `(..., N, 1)` with `(..., N)`.

    torch would make that `(..., N, N)` and train on it. Write `with strict_broadcast():` round an update in a test, as
    it slows every torch call. For an outer product on purpose, give both the same rank: `a[:, None] * b[None, :]`.
    """
    return _guarded()


@contextmanager
def _guarded() -> Generator[None, None, None]:
    with ExitStack() as hooks, ExitStack() as guard:
        hooks.enter_context(_uncompiled)
        hooks.enter_context(distributions_watched)
        guard.enter_context(PairingWatch(_refuse))
        place = _place()
        paused_for: list[object] = []

        # Most of an update's calls are the optimizer's own, and there is no loss among them unless it has a closure.
        def pause(optimizer: object, args: tuple[object, ...], kwargs: Mapping[str, object]) -> None:
            if len(args) == 1 and not kwargs and not paused_for and _place() == place:
                guard.close()
                paused_for.append(optimizer)

        def resume(optimizer: object, args: object, kwargs: object) -> None:
            if optimizer in paused_for:
                paused_for.clear()
                guard.enter_context(PairingWatch(_refuse))

        hooks.callback(register_optimizer_step_pre_hook(pause).remove)
        hooks.callback(register_optimizer_step_post_hook(resume).remove)
        yield


def _place() -> tuple[int, int]:
    """Return the thread and the height of its stack of modes, of which only the top one may be taken off."""
    return get_ident(), torch._C._len_torch_function_stack()


def _refuse(pairing: Pairing) -> None:
    raise ValueError(str(pairing))
