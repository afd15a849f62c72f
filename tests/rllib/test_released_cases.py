"""The programs of earlier releases, unedited, against today's package. Only here is all that they import installed."""

import shutil

import pytest
from checkers import CHECKERS, check, make_strict
from programs import run_program
from support import DATA, LATEST_RELEASE

FOLDERS = [DATA / "format_1_cases", LATEST_RELEASE / "positive"]
RELEASED = {path.relative_to(folder).as_posix(): path for folder in FOLDERS for path in sorted(folder.rglob("*.py"))}


@pytest.mark.parametrize("case", RELEASED)
def test_a_released_case_still_runs(case):
    run_program(RELEASED[case])


@pytest.mark.parametrize("checker", CHECKERS)
def test_the_released_cases_still_pass(checker, tmp_path):
    for folder in FOLDERS:
        shutil.copytree(folder, tmp_path / "positive", dirs_exist_ok=True)
    make_strict(tmp_path)
    findings = check(checker, tmp_path, [f"positive/{name}" for name in RELEASED])
    # As in those releases, pyright refuses Gymnasium 1.2.2's own vector envs.
    refused = {"positive/with_gymnasium_vector.py"} if checker == "pyright" else set()
    assert len(RELEASED) == 30
    assert {finding.file for finding in findings} == refused, "\n".join(map(str, findings))
