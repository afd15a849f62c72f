"""The case files against the installed package. Every environment runs this, on the files that it can import."""

import shutil
import sys
from functools import cache
from importlib.metadata import version

import pytest
from checkers import CASES, CHECKERS, check, marked_lines, reported_lines
from modules import libraries_of
from packaging.version import Version
from plain_aliases import plain_aliases
from programs import run_program
from support import INSTALLED, case_files


def documented_limits(checker):
    """Yield the name of each limit that this checker has in this environment. Cases mark its lines `# limit: NAME`."""
    if "gymnasium" in INSTALLED and Version(version("gymnasium")) < Version("1.4"):
        yield f"{checker} before Gymnasium 1.4"
    if version("numpy").startswith("2.2.") and sys.version_info >= (3, 11):
        yield "NumPy 2.2"
    if "torch" in INSTALLED and version("torch").startswith("2.4."):
        yield f"{checker} with torch 2.4"
    if "keras" in INSTALLED:
        yield f"{checker} with Keras"
    if checker == "mypy" and Version(version("mypy")) < Version("2"):
        yield "mypy 1"


def is_the_limit(finding):
    """In a negative case, a limit is a miss, and excuses no false alarm."""
    return finding.file.startswith("positive/") or finding.code.startswith("unused-ignore")


def assert_only_documented(findings, checker, files):
    if checker == "mypy" and Version(version("mypy")) < Version("2"):
        # It reports some mistakes under another code, which leaves their ignores unused.
        unused = [finding for finding in findings if finding.code == "unused-ignore"]
        recoded = reported_lines(unused) & reported_lines(set(findings) - set(unused))
        findings = [finding for finding in findings if finding[:2] not in recoded]
    limits = {line for name in documented_limits(checker) for line in marked_lines(CASES, files, f"# limit: {name}")}
    others = [finding for finding in findings if not (finding[:2] in limits and is_the_limit(finding))]
    assert not others, "\n".join(map(str, others))
    assert limits <= reported_lines(findings), "a limit is gone: take it out of the docs too"


@pytest.fixture(scope="module")
def findings_of(tmp_path_factory):
    """Give one run of a checker over the cases, and over `plain/`, which is `ordinary/` without our aliases."""
    folder = shutil.copytree(CASES, tmp_path_factory.mktemp("cases"), dirs_exist_ok=True)
    (folder / "plain").mkdir()
    (folder / "plain_aliases.py").write_text(plain_aliases())
    twins = {name: name.replace("ordinary/", "plain/") for name in case_files("ordinary")}
    for name, twin in twins.items():
        (folder / twin).write_text((folder / name).read_text().replace("from rl_typing ", "from plain_aliases "))
    return cache(lambda checker: check(checker, folder, [*case_files(), *twins, *twins.values()]))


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
