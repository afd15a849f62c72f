"""The case files against the installed package. Every environment runs this, on the files that it can import."""

import sys
from importlib.metadata import version

import pytest
from checkers import CASES, CHECKERS, check
from support import INSTALLED, case_files, run


def documented_limit(checker):
    """Return the case file that this checker is known to get wrong in this environment, if any."""
    if checker == "pyright" and "gymnasium" in INSTALLED and version("gymnasium") == "1.2.2":
        return "positive/with_gymnasium_vector.py"
    if checker == "pyrefly" and "keras" in INSTALLED:
        return "negative/rllib_looser.py"
    return None


@pytest.mark.parametrize("checker", CHECKERS)
def test_checker_accepts_correct_lines_and_reports_each_mistake(checker):
    findings = check(checker, CASES, case_files())
    if limit := documented_limit(checker):
        assert any(finding.file == limit for finding in findings), "the limit is gone: take it out of the docs too"
        findings = [finding for finding in findings if finding.file != limit]
    assert not findings, "\n".join(map(str, findings))


@pytest.mark.parametrize("case", case_files("positive"))
def test_positive_case_runs_and_its_assertions_hold(case):
    run(sys.executable, CASES / case)
