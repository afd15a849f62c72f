"""The positive cases of format 1, unedited, against today's package. Only here is all that they import installed."""

import shutil
import sys

import pytest
from checkers import CHECKERS, check, make_strict
from support import DATA, run

RELEASED = sorted((DATA / "format_1_cases").glob("*.py"))


@pytest.mark.parametrize("case", RELEASED, ids=lambda path: path.name)
def test_a_released_case_still_runs(case):
    run(sys.executable, case)


@pytest.mark.parametrize("checker", CHECKERS)
def test_the_released_cases_still_pass(checker, tmp_path):
    folder = shutil.copytree(RELEASED[0].parent, tmp_path / "positive")
    make_strict(tmp_path)
    findings = check(checker, tmp_path, [f"positive/{path.name}" for path in folder.glob("*.py")])
    # As in that release, pyright refuses Gymnasium 1.2.2's own vector envs.
    refused = {"positive/with_gymnasium_vector.py"} if checker == "pyright" else set()
    assert len(RELEASED) == 16
    assert {finding.file for finding in findings} == refused, "\n".join(map(str, findings))
