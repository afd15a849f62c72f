# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""A guard against the broadcast that turns N errors into N x N."""

from contextlib import AbstractContextManager

__all__ = ["strict_broadcast"]

def strict_broadcast() -> AbstractContextManager[None]:
    """Raise `ValueError` where an operation, a loss or an index pairs `(..., N, 1)` with `(..., N)`.

    torch would make that `(..., N, N)` and train on it. Write `with strict_broadcast():` round an update in a test, as
    it slows every torch call. For an outer product on purpose, give both the same rank: `a[:, None] * b[None, :]`.
    """
