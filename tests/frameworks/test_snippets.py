"""Each Python block of the docs runs, and strict checkers report its `# error` lines and no others."""

import re
import sys

import pytest
from checkers import CHECKERS, check, make_strict, marked_lines, reported_lines
from overlay import OPT_IN, overlay
from programs import run_program
from support import PAGES, run

SNIPPETS = {
    f"{page.stem.lower().replace('-', '_')}_{number}.py": code
    for page in PAGES
    for number, code in enumerate(re.findall(r"^```py\w*\n(.*?)^```", page.read_text("utf-8"), re.M | re.S), 1)
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("snippets")
    make_strict(folder)
    for name, code in SNIPPETS.items():
        (folder / name).write_text(code, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def with_stubs(tmp_path_factory):
    return overlay(tmp_path_factory.mktemp("environment"), *OPT_IN)


@pytest.mark.parametrize("name", SNIPPETS)
def test_snippet_has_a_wrong_twin_and_runs(name, folder):
    assert "# error" in SNIPPETS[name]
    if "def test_" in SNIPPETS[name]:
        run(sys.executable, "-m", "pytest", folder / name)
    else:
        run_program(folder / name)


@pytest.mark.parametrize("unedited", [False, True], ids=["with rl_typing", "with the opt-in stubs"])
@pytest.mark.parametrize("checker", CHECKERS)
def test_checker_reports_the_marked_lines_alone(checker, unedited, folder, with_stubs):
    files = [name for name, code in SNIPPETS.items() if ("rl_typing" not in code) is unedited]
    findings = check(checker, folder, files, with_stubs if unedited else sys.executable)
    assert any(name.startswith("readme") for name in files)
    assert reported_lines(findings) == marked_lines(folder, files, "# error"), "\n".join(map(str, findings))
