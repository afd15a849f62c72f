"""The case files against the installed package. Every environment runs this, on the files that it can import."""

import sys
from importlib.metadata import version

import pytest
from checkers import CASES, CHECKERS, check, reported_lines
from modules import libraries_of
from packaging.version import Version
from programs import run_program
from support import INSTALLED, case_files


def documented_limits(checker):
    """Yield the case files that this checker is known to get wrong in this environment."""
    if "gymnasium" in INSTALLED and Version(version("gymnasium")) < Version("1.4"):
        if checker == "pyright":
            yield "positive/with_gymnasium_vector.py"
        if checker == "ty":
            yield from ("negative/gym/single.py", "negative/gym/vector.py")
    if version("numpy").startswith("2.2.") and sys.version_info >= (3, 11):
        yield "positive/unknown_rank.py"
    if checker == "pyrefly" and "keras" in INSTALLED:
        yield "negative/rllib_looser.py"


def is_the_limit(finding):
    """In a negative case, a limit is a miss, and excuses no false alarm."""
    return finding.file.startswith("positive/") or finding.code.startswith("unused-ignore")


def assert_only_documented(findings, checker, files):
    if checker == "mypy" and Version(version("mypy")) < Version("2"):
        # It reports some mistakes under another code, which leaves their ignores unused.
        unused = [finding for finding in findings if finding.code == "unused-ignore"]
        recoded = reported_lines(unused) & reported_lines(set(findings) - set(unused))
        findings = [finding for finding in findings if finding[:2] not in recoded]
    limits = {file for file in documented_limits(checker) if file in files}
    assert limits <= {finding.file for finding in findings}, "a limit is gone: take it out of the docs too"
    others = [finding for finding in findings if not (finding.file in limits and is_the_limit(finding))]
    assert not others, "\n".join(map(str, others))


@pytest.mark.parametrize("checker", CHECKERS)
def test_checker_accepts_correct_lines_and_reports_each_mistake(checker):
    assert_only_documented(check(checker, CASES, case_files()), checker, case_files())


@pytest.mark.parametrize("checker", CHECKERS)
def test_the_cases_hold_with_python_3_10_as_the_target(checker):
    # The pinned libraries' own stubs need 3.11: JAX's and TensorFlow's, and NumPy's for two lines. Those two files are
    # checked on Python 3.10 itself, with an older NumPy.
    files = [name for name in case_files() if not libraries_of(CASES / name) & {"jax", "ray", "tensorflow"}]
    files = [name for name in files if name not in ("positive/seeds.py", "positive/tensors.py")]
    option = "--pythonversion" if checker == "pyright" else "--python-version"
    assert_only_documented(check(checker, CASES, files, options=[option, "3.10"]), checker, files)


@pytest.mark.parametrize(
    "options", [["--follow-imports=skip"], ["--config-file=mypy_unused_frameworks.ini", "--strict"]]
)
def test_no_name_turns_into_any_when_mypy_skips_imports(options, tmp_path):
    files = [f"negative/{name}.py" for name in ("without_numpy_typing", "devices", "rllib")]
    assert_only_documented(check("mypy", CASES, files, cache=tmp_path, options=options), "mypy", files)


@pytest.mark.parametrize("case", case_files("positive"))
def test_positive_case_runs_and_its_assertions_hold(case):
    run_program(CASES / case)
