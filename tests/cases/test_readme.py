"""The README's examples as a new user meets them: after its install commands, with no cache, and in little time."""

import re
import sys
from importlib.util import find_spec

import pytest
from checkers import CHECKERS, ROOT, check, marked_lines, reported_lines
from overlay import overlay
from snippets import snippets_of, strict_project
from support import run

README = ROOT / "README.md"
EXAMPLES = snippets_of(README)
FIRST = next(iter(EXAMPLES))
# This tells a stall from an answer, which takes mypy a few seconds, or under a minute with every framework installed.
SECONDS_FOR_AN_ANSWER = 180


@pytest.fixture
def folder(tmp_path_factory):
    return strict_project(tmp_path_factory.mktemp("readme"), EXAMPLES)


@pytest.fixture(scope="module")
def installed_for_gymnasium(tmp_path_factory):
    """Give an environment with the stubs that the README's first command for Gymnasium users installs."""
    command = re.search(r"^pip install .*gym.*", README.read_text(encoding="utf-8"), re.M)[0]
    return overlay(tmp_path_factory.mktemp("environment"), *re.findall(r"stubs/rl-typing-(\w+)", command))


def assert_marked_lines_alone(checker, folder, files, python):
    # With no SQLite, the cache has a file for each module that mypy has read.
    options = ["--no-sqlite-cache"] if checker == "mypy" else []
    findings = check(checker, folder, files, python, folder / "cache", options, SECONDS_FOR_AN_ANSWER)
    assert reported_lines(findings) == marked_lines(folder, files, "# error"), "\n".join(map(str, findings))


@pytest.mark.parametrize("checker", CHECKERS)
def test_the_first_example_needs_no_stubs_and_mypy_reads_none_of_the_installed_gymnasium(checker, folder):
    assert find_spec("gymnasium")
    assert not find_spec("gymnasium-stubs")
    assert_marked_lines_alone(checker, folder, [FIRST], sys.executable)
    if checker == "mypy":
        assert {"numpy", "gymnasium"} & {path.name for path in folder.glob("cache/*/*")} == {"numpy"}


@pytest.mark.parametrize("checker", CHECKERS)
def test_every_example_checks_after_the_install_for_gymnasium(checker, folder, installed_for_gymnasium):
    assert_marked_lines_alone(checker, folder, EXAMPLES, installed_for_gymnasium)


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_example_runs(name, folder):
    run(sys.executable, folder / name)


def test_a_checker_that_gives_no_answer_in_time_fails(folder):
    with pytest.raises(TimeoutError, match="mypy gave no answer"):
        check("mypy", folder, [FIRST], cache=folder / "cache", seconds=0.01)
