import pytest
from checkers import CASES
from modules import libraries_of
from programs import run_program
from support import case_files


@pytest.mark.parametrize("case", [name for name in case_files("positive") if "ray" in libraries_of(CASES / name)])
def test_a_positive_case_that_needs_ray_runs(case):
    run_program(CASES / case)
