"""Each way of installing, into an empty environment outside the checkout."""

import shutil
import sys
from importlib import import_module
from importlib.metadata import version

import pytest
from checkers import CASES, CHECKERS, ROOT, check, make_strict, reported_lines
from support import EXAMPLES, empty_environment, run, unedited_faults

PINS = [f"numpy=={version('numpy')}", "gymnasium==1.4.0"]
SOURCES = {
    "wheel": lambda project: [*project.glob("dist/*.whl")],
    "sdist": lambda project: [*project.glob("dist/*.tar.gz")],
    "git": lambda project: [f"git+{project.as_uri()}"],
    "editable": lambda project: ["--editable", project],
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A committed and built copy of the working tree."""
    copy = tmp_path_factory.mktemp("project") / "copy"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist"))
    git = ["git", "-c", "user.name=tests", "-c", "user.email=tests@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "--message", "Copy"]):
        run(*git, *arguments, cwd=copy)
    run(sys.executable, "-m", "build", copy)
    return copy


@pytest.mark.parametrize("source", SOURCES)
def test_checkers_read_the_stubs_and_the_example_runs(source, project, tmp_path):
    python = empty_environment(tmp_path / "environment")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *SOURCES[source](project), *PINS)
    folder = tmp_path / "user"
    folder.mkdir()
    make_strict(folder)
    files = [EXAMPLES / "quickstart.py", CASES / "negative" / "stubs_are_read.py"]
    for file in files:
        shutil.copy(file, folder)
    (folder / "uses_tree.pyi").write_text("import tree\n\nclass Flat(list[tree.Structure[int]]): ...\n")

    assert "last returns" in run(python, "quickstart.py", cwd=folder)
    others = "import importlib.util as u; print([n for n in ('tests', 'scripts', 'docs', 'stubs') if u.find_spec(n)])"
    assert run(python, "-c", others) == "[]\n"
    for checker in CHECKERS:
        assert check(checker, folder, ["uses_tree.pyi", *(file.name for file in files)], python) == [], checker


@pytest.mark.parametrize("source", ["clone", "git", "editable"])
def test_one_install_lays_the_stubs_over_gymnasium_and_uninstalling_lifts_them(source, project, tmp_path):
    python = empty_environment(tmp_path / "environment")
    pip, url, inner = (
        [sys.executable, "-m", "pip", "--python", python],
        f"git+{project.as_uri()}",
        "stubs/rl-typing-gymnasium",
    )
    both = {
        "clone": [project, project / inner],
        "git": [url, f"{url}#subdirectory={inner}"],
        "editable": [project, "--editable", project / inner],
    }[source]
    folder = shutil.copytree(CASES / "unedited", tmp_path / "user")
    (folder / "pyrefly.toml").touch()
    faults = {checker: unedited_faults(checker, folder, ["old_style.py"]) for checker in CHECKERS}

    run(*pip, "install", "--no-compile", *both, *PINS)
    for checker in CHECKERS:
        assert reported_lines(check(checker, folder, ["old_style.py"], python)) == faults[checker], checker
    run(*pip, "uninstall", "--yes", "rl-typing-gymnasium")
    for checker in CHECKERS:
        findings = check(checker, folder, ["old_style.py"], python)
        assert not reported_lines(findings) & faults[checker], checker
        assert any("Space" in finding.message for finding in findings), checker


@pytest.mark.parametrize(
    ("module", "advice"), [("gym", "pip install 'gymnasium>=1.1'"), ("pytorch", "pip install torch")]
)
def test_a_subpackage_says_what_to_install(module, advice):
    with pytest.raises(ModuleNotFoundError, match=advice):
        import_module(f"rl_typing.{module}")
