import warnings

from typing_extensions import assert_type

from rl_typing.audit import Finding, Report, audited

warnings.simplefilter("ignore")
with audited(ignore=["broadcast"]) as report:
    assert_type(report, Report)
assert assert_type(report.findings, list[Finding]) == []
assert report.not_applied["broadcast"] == "ignored"
