import warnings

from typing_extensions import assert_type

from rl_typing.audit import Equation, Finding, Report, audited

warnings.simplefilter("ignore")
with audited(ignore=["broadcast"]) as report:
    assert_type(report, Report)
assert assert_type(report.findings, list[Finding]) == []
assert report.not_applied["broadcast"] == "ignored"
assert_type(report.equations, tuple[Equation, ...])
assert_type(Equation("dqn.py", 1, 64).discount, float | None)
