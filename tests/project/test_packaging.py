"""Each way of installing, into an empty environment outside the checkout."""

import shutil
import sys

import pytest
from checkers import CASES, CHECKERS, ROOT, check, make_strict
from support import EXAMPLES, empty_environment, run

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
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *SOURCES[source](project))
    folder = tmp_path / "user"
    folder.mkdir()
    make_strict(folder)
    files = [EXAMPLES / "quickstart.py", CASES / "negative" / "stubs_are_read.py"]
    for file in files:
        shutil.copy(file, folder)
    (folder / "uses_tree.pyi").write_text("import tree\n\nclass Flat(list[tree.Structure[int]]): ...\n")

    assert "last returns" in run(python, "quickstart.py", cwd=folder)
    for checker in CHECKERS:
        assert check(checker, folder, ["uses_tree.pyi", *(file.name for file in files)], python) == [], checker
