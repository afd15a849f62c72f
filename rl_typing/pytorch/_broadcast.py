"""A guard against the broadcast that turns N errors into N x N."""

from collections.abc import Generator
from contextlib import AbstractContextManager, contextmanager

from .._support.patching import SharedSetup
from ._pairing import Pairing, PairingWatch
from ._private import running_eagerly
from ._watched_methods import methods_watched

__all__ = ["strict_broadcast"]

# The compiler cannot trace the guard.
_uncompiled = SharedSetup(lambda undo: undo.enter_context(running_eagerly()))


def strict_broadcast() -> AbstractContextManager[None]:
    """Raise `ValueError` where an operation, a loss or an index pairs `(..., N, 1)` with `(..., N)`.

    torch would make that `(..., N, N)` and train on it. Write `with strict_broadcast():` round an update in a test, as
    it slows every torch call. For an outer product on purpose, give both the same rank: `a[:, None] * b[None, :]`.
    """
    return _guarded()


@contextmanager
def _guarded() -> Generator[None, None, None]:
    with _uncompiled, methods_watched, PairingWatch(_refuse):
        yield


def _refuse(pairing: Pairing) -> None:
    raise ValueError(str(pairing))
