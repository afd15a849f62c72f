"""Watching a short run for the mistakes that no type can see. Importing this imports no framework."""

import warnings
from collections.abc import Generator, Iterable
from contextlib import AbstractContextManager, contextmanager

from ._report import Finding, Report
from ._session import watching

__all__ = ["Finding", "Report", "audited"]


def audited(ignore: Iterable[str] = ()) -> AbstractContextManager[Report]:
    """Watch the training in a block, and raise `AssertionError` at its end if there are findings: `with audited():`.

    Build the envs inside the block. It changes no result, and undoes its patches on leaving. `ignore` names rules to
    leave out. Read the report afterwards for the rules that could not apply: no finding is not always a pass.
    """
    return _audited(ignore)


@contextmanager
def _audited(ignore: Iterable[str]) -> Generator[Report, None, None]:
    with watching(ignore) as report:
        yield report
    if report.findings:
        raise AssertionError(str(report))
    if not (report.steps or report.updates):
        warnings.warn("the audit saw no env step and no update, so it checked nothing", stacklevel=3)
