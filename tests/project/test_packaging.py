"""Each way of installing, into an environment outside the checkout."""

import shutil
import sys
from importlib import import_module
from importlib.metadata import Distribution, version

import pytest
from checkers import CASES, CHECKERS, ROOT, check, make_strict, reported_lines
from overlay import OPT_IN
from support import EXAMPLES, empty_environment, pins, run, unedited_faults

import rl_typing

PINS = [f"numpy=={version('numpy')}", *pins("gymnasium")]
INNER = [f"stubs/rl-typing-{library}" for library in OPT_IN]
AGENTS = "from pettingzoo.classic import rps_v2\nrps_v2.parallel_env().step([0])  # wrong\n"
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
    for folder in (".", *INNER):
        run(sys.executable, "-m", "build", "--no-isolation", copy / folder)
    return copy


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    return empty_environment(tmp_path_factory.mktemp("environment"))


@pytest.fixture
def python(environment):
    """The tests share NumPy and Gymnasium, and so mypy's cache of them. Each installs this package anew."""
    yield environment
    ours = ["rl_typing", *(f"rl-typing-{library}" for library in OPT_IN)]
    run(sys.executable, "-m", "pip", "--python", environment, "uninstall", "--yes", *ours)


@pytest.mark.parametrize("source", SOURCES)
def test_checkers_read_the_stubs_and_the_example_runs(source, project, python, tmp_path):
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *SOURCES[source](project), *PINS)
    folder = tmp_path / "user"
    folder.mkdir()
    make_strict(folder)
    files = [EXAMPLES / "quickstart.py", CASES / "negative" / "stubs_are_read.py"]
    for file in files:
        shutil.copy(file, folder)
    (folder / "uses_tree.pyi").write_text("import tree\n\nclass Flat(list[tree.Structure[int]]): ...\n")

    assert run(python.with_name("rl-typing"), "--version") == f"rl-typing {rl_typing.__version__}\n"
    assert "last returns" in run(python, "quickstart.py", cwd=folder)
    others = "import importlib.util as u; print([n for n in ('tests', 'scripts', 'docs', 'stubs') if u.find_spec(n)])"
    assert run(python, "-c", others) == "[]\n"
    for checker in CHECKERS:
        assert check(checker, folder, ["uses_tree.pyi", *(file.name for file in files)], python) == [], checker


@pytest.mark.parametrize("folder", [".", *INNER])
def test_each_wheel_has_the_one_version_the_licence_and_a_readme(folder, project):
    (wheel,) = (project / folder).glob("dist/*.whl")
    (found,) = Distribution.discover(path=[str(wheel)])
    assert found.version == rl_typing.__version__
    assert found.read_text("licenses/LICENSE") == (ROOT / "LICENSE").read_text(encoding="utf-8")
    assert found.metadata.json["description"].startswith(f"# {found.name}")
    assert folder == "." or f"rl-typing=={found.version}" in [each.replace("_", "-") for each in found.requires]


@pytest.mark.parametrize("source", ["clone", "wheel", "git", "editable"])
def test_one_install_lays_the_stubs_over_their_libraries_and_uninstalling_lifts_them(source, project, python, tmp_path):
    pip, url = [sys.executable, "-m", "pip", "--python", python], f"git+{project.as_uri()}"
    wheels = [*project.glob("dist/*.whl"), *project.glob("stubs/*/dist/*.whl")]
    targets = {
        "clone": [project, *(project / inner for inner in INNER)],
        "wheel": wheels,
        "git": [url, *(f"{url}#subdirectory={inner}" for inner in INNER)],
        "editable": [wheels[0], *(f"--editable={project / inner}" for inner in INNER)],
    }[source]
    folder = shutil.copytree(CASES / "unedited", tmp_path / "user")
    (folder / "pyrefly.toml").touch()
    (folder / "agents.py").write_text(AGENTS)
    files = ["old_style.py", "agents.py"]
    faults = {checker: unedited_faults(checker, folder, files) for checker in CHECKERS}

    run(*pip, "install", "--no-compile", *targets, *PINS)
    # With one cache, mypy would read Gymnasium again each time that the stubs come or go.
    cache = python.parent.parent / "cache_with_stubs"
    for checker in CHECKERS:
        assert reported_lines(check(checker, folder, files, python, cache)) == faults[checker], checker
    run(*pip, "uninstall", "--yes", *(f"rl-typing-{library}" for library in OPT_IN))
    for checker in CHECKERS:
        findings = check(checker, folder, files, python)
        assert not reported_lines(findings) & faults[checker], checker
        assert any("Space" in finding.message for finding in findings), checker


@pytest.mark.parametrize(
    ("module", "advice"), [("gym", "pip install 'gymnasium>=1.1'"), ("pytorch", "pip install torch")]
)
def test_a_subpackage_says_what_to_install(module, advice):
    with pytest.raises(ModuleNotFoundError, match=advice):
        import_module(f"rl_typing.{module}")
