"""The case files against the installed package. Every environment runs this, on the files that it can import."""

import sys
from importlib.metadata import version

import pytest
from checkers import CASES, CHECKERS, check
from support import INSTALLED, case_files, run

VECTOR_CASES = "positive/with_gymnasium_vector.py"


@pytest.mark.parametrize("checker", CHECKERS)
def test_checker_accepts_correct_lines_and_reports_each_mistake(checker):
    findings = check(checker, CASES, case_files())
    if checker == "pyright" and "gymnasium" in INSTALLED and version("gymnasium") == "1.2.2":
        # The documented limit. Once pyright accepts these, this fails, and the limit can leave the docs.
        assert any(finding.file == VECTOR_CASES for finding in findings)
        findings = [finding for finding in findings if finding.file != VECTOR_CASES]
    assert not findings, "\n".join(map(str, findings))


@pytest.mark.parametrize("case", case_files("positive"))
def test_positive_case_runs_and_its_assertions_hold(case):
    run(sys.executable, CASES / case)
