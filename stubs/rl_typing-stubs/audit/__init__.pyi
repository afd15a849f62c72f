# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Watching a short run for the mistakes that no type can see. Importing this imports no framework."""

from collections.abc import Iterable
from contextlib import AbstractContextManager

from ._report import Finding, Report

__all__ = ["Finding", "Report", "audited"]

def audited(ignore: Iterable[str] = ()) -> AbstractContextManager[Report]:
    """Watch the training in a block, and raise `AssertionError` at its end if there are findings: `with audited():`.

    Build the envs inside the block. It changes no result, and undoes its patches on leaving. `ignore` names rules to
    leave out. Read the report afterwards for the rules that could not apply: no finding is not always a pass.
    """
