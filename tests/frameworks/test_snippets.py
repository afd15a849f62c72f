"""Each Python block of the docs runs, and strict checkers report its `# error` lines and no others."""

import sys

import pytest
from checkers import CHECKERS, check, marked_lines, reported_lines
from overlay import OPT_IN, overlay
from programs import run_program
from snippets import snippets_of, strict_project
from support import PAGES, run

SNIPPETS = snippets_of(*PAGES)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return strict_project(tmp_path_factory.mktemp("snippets"), SNIPPETS)


@pytest.fixture(scope="module")
def with_stubs(tmp_path_factory):
    return overlay(tmp_path_factory.mktemp("environment"), *OPT_IN)


@pytest.mark.parametrize("name", SNIPPETS)
def test_snippet_runs(name, folder):
    if "def test_" in SNIPPETS[name]:
        run(sys.executable, "-m", "pytest", folder / name)
    else:
        run_program(folder / name)


@pytest.mark.parametrize("opt_in", [False, True], ids=["rl_typing alone", "with the opt-in stubs"])
@pytest.mark.parametrize("checker", CHECKERS)
def test_checker_reports_the_marked_lines_alone(checker, opt_in, folder, with_stubs):
    files = [name for name, code in SNIPPETS.items() if opt_in or "rl_typing" in code]
    findings = check(checker, folder, files, with_stubs if opt_in else sys.executable)
    assert any(name.startswith("readme") for name in files)
    assert reported_lines(findings) == marked_lines(folder, files, "# error"), "\n".join(map(str, findings))
