"""Each Python block of the docs runs, and strict checkers report its `# error` lines and no others."""

import re
import sys

import pytest
from checkers import CHECKERS, check, make_strict, marked_lines, reported_lines
from support import PAGES, run

SNIPPETS = {
    f"{page.stem.lower()}_{number}.py": code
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


@pytest.mark.parametrize("name", SNIPPETS)
def test_snippet_runs_and_its_assertions_hold(name, folder):
    run(sys.executable, folder / name)


@pytest.mark.parametrize("checker", CHECKERS)
def test_checker_reports_the_marked_lines_alone(checker, folder):
    expected = marked_lines(folder, SNIPPETS, "# error")
    findings = check(checker, folder, SNIPPETS)
    assert "readme_1.py" in {name for name, _ in expected}
    assert reported_lines(findings) == expected, "\n".join(map(str, findings))
