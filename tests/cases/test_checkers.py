"""The case files against the installed package. Every environment runs this, on the files that it can import."""

import shutil
import sys
from functools import cache

import pytest
from checkers import CASES, CHECKERS, check, marked_lines
from known_limits import MYPY_STALLS_IN_GYMNASIUM, assert_only_documented
from overlay import overlay
from plain_aliases import plain_aliases
from support import case_files


@pytest.fixture(scope="module")
def findings_of(tmp_path_factory):
    """Give one run of a checker over the cases, and over `plain/`, which is `ordinary/` without our aliases."""
    folder = shutil.copytree(CASES, tmp_path_factory.mktemp("cases"), dirs_exist_ok=True)
    (folder / "plain").mkdir()
    (folder / "plain_aliases.py").write_text(plain_aliases())
    twins = {name: name.replace("ordinary/", "plain/") for name in case_files("ordinary")}
    for name, twin in twins.items():
        (folder / twin).write_text((folder / name).read_text().replace("from rl_typing ", "from plain_aliases "))
    python = overlay(tmp_path_factory.mktemp("stubs"), "gymnasium") if MYPY_STALLS_IN_GYMNASIUM else sys.executable
    return cache(lambda checker: check(checker, folder, [*case_files(), *twins, *twins.values()], python))


@pytest.mark.parametrize("checker", CHECKERS)
def test_checker_accepts_correct_lines_and_reports_each_mistake(checker, findings_of):
    findings = [finding for finding in findings_of(checker) if not finding.file.startswith(("ordinary/", "plain/"))]
    assert_only_documented(findings, checker, case_files())


@pytest.mark.parametrize("checker", CHECKERS)
def test_the_aliases_refuse_no_ordinary_line_that_plain_types_accept(checker, findings_of):
    def by_line(folder):
        found = [finding for finding in findings_of(checker) if finding.file.startswith(folder)]
        return {(finding.file.removeprefix(folder), finding.line): str(finding) for finding in found}

    ours, plain = by_line("ordinary/"), by_line("plain/")
    assert [ours[line] for line in ours.keys() - plain.keys()] == []
    # A twin that did not resolve would refuse every line, or none.
    mistakes = marked_lines(CASES / "ordinary", ["core.py"], "# wrong")
    assert mistakes <= ours.keys()
    assert marked_lines(CASES / "ordinary", ["core.py"], "# always passes").isdisjoint(plain)
