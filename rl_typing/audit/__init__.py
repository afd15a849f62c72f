"""Watching a short run for the mistakes that no type can see. Importing this imports no framework."""

import warnings
from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from ._report import Equation, Finding, Report
from ._session import Session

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
    return _audited(partial(Session, ignore, require, time_limit, env))


@contextmanager
def _audited(new_session: Callable[[], Session]) -> Generator[Report, None, None]:
    with new_session() as session:
        yield session.report
    report = session.report
    if report.failures:
        raise RuntimeError("\n".join([*report.failures, str(report)]))
    if report.findings or session.unmet_requirements:
        raise AssertionError("\n".join([str(report), *session.unmet_requirements]))
    for objection in session.objections:
        warnings.warn(objection, stacklevel=3)
