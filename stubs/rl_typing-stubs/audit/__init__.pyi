# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Watching a short run for the mistakes that no type can see. Importing this imports no framework."""

from collections.abc import Iterable
from contextlib import AbstractContextManager

from ._report import Equation, Finding, Report

__all__ = ["Equation", "Finding", "Report", "audited"]

def audited(
    ignore: Iterable[str] = (),
    *,
    time_limit: int | None = None,
    require: Iterable[str] = (),
    env: str | type | None = None,
) -> AbstractContextManager[Report]:
    """Watch the training in a block, and raise `AssertionError` at its end if there are findings: `with audited():`.

    Build the envs inside the block. `ignore` names rules to leave out. `require` names rules that must have run, since
    a skipped rule finds nothing. `time_limit` shortens the envs' time limit, and is the only option that changes
    results. `env` is a class with no Gym base, or its name. Raises `RuntimeError` if the audit's own code failed.
    """
