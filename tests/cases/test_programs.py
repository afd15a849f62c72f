"""The positive case files as programs."""

import pytest
from checkers import CASES
from programs import run_program
from support import case_files


@pytest.mark.parametrize("case", case_files("positive"))
def test_positive_case_runs_and_its_assertions_hold(case):
    run_program(CASES / case)
