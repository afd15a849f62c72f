"""Every check of the project. With no arguments, the sessions that CI runs."""

import nox

PROJECT = nox.project.load_toml("pyproject.toml")
FRAMEWORKS = "gymnasium jax keras pettingzoo tensorflow torch tree"

nox.options.default_venv_backend = "virtualenv"
nox.options.reuse_venv = "yes"
nox.options.error_on_missing_interpreters = False
# The longest first, so that two at a time finish together.
nox.options.sessions = ["frameworks", "rllib", "numpy", "torch", "oldest", "newest-3.14", "lint"]


def install(session: nox.Session, *groups: str, extra: tuple[str, ...] = ()) -> None:
    """Install dependency groups, and this package as a built wheel, which is what users get."""
    # Most of a framework is never imported, so Python compiles what is, and must be free to keep it.
    session.env["PYTHONDONTWRITEBYTECODE"] = None
    session.install("--no-compile", *nox.project.dependency_groups(PROJECT, *groups), *extra, ".")


def test(session: nox.Session, libraries: str, *paths: str) -> None:
    """Check the case files and run tests, after making sure that exactly these optional libraries are installed."""
    arguments = session.posargs or ["tests/test_cases.py", *paths]
    session.run("pytest", "--quiet", f"--libraries={libraries}", *arguments)


@nox.session
def demo(session: nox.Session) -> None:
    """Check and run the quickstart with NumPy alone, and catch the mistakes in its faulty twin."""
    install(session, "demo")
    session.run("python", "scripts/demo.py")


@nox.session(allow_parallel=True)
def lint(session: nox.Session) -> None:
    """Run ruff on all code."""
    session.install(*nox.project.dependency_groups(PROJECT, "ruff"))
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")


@nox.session(allow_parallel=True)
def numpy(session: nox.Session) -> None:
    """With NumPy alone: cases, values, stubs, regressions, packaging and tooltips."""
    install(session, "checkers", "test", "project")
    test(session, "", "tests/core", "tests/project")


@nox.session(allow_parallel=True)
def torch(session: nox.Session) -> None:
    """With NumPy and torch: cases."""
    install(session, "checkers", "test", "torch")
    test(session, "torch")


@nox.session(allow_parallel=True)
def frameworks(session: nox.Session) -> None:
    """With every framework and the newest Gymnasium: cases, real libraries, examples and the docs' snippets."""
    install(session, "checkers", "test", "frameworks", "gymnasium", "rl", "validators")
    test(session, FRAMEWORKS, "tests/frameworks", "tests/core/test_annotations.py")


@nox.session(allow_parallel=True)
def rllib(session: nox.Session) -> None:
    """With Ray and its Gymnasium too: cases, RLlib on these aliases, and strict mypy on the source."""
    install(session, "checkers", "test", "frameworks", "rl", "ray", "validators", "chart", "nox")
    test(session, f"{FRAMEWORKS} ray", "tests/rllib")
    # Only here is everything that the source imports installed.
    session.run("mypy", "rl_typing", "scripts", "benchmarks", "noxfile.py")


@nox.session(python="3.11", allow_parallel=True)
def oldest(session: nox.Session) -> None:
    """On the oldest declared Python, NumPy and typing_extensions: cases and values."""
    install(session, "checkers", "test", "oldest")
    test(session, "", "tests/core")


@nox.session(python=["3.11", "3.12", "3.13", "3.14"], allow_parallel=True)
def newest(session: nox.Session) -> None:
    """On each Python, with its newest NumPy and typing_extensions: cases and values."""
    install(session, "checkers", "test", extra=("--upgrade", "numpy", "typing_extensions"))
    test(session, "", "tests/core")


@nox.session(reuse_venv=False)
@nox.parametrize("libraries", ["", "torch"], ids=["numpy", "torch"])
def latest_checkers(session: nox.Session, libraries: str) -> None:
    """Run the cases under the newest checkers, for early warning that one has changed."""
    unpinned = tuple(pin.partition("==")[0] for pin in nox.project.dependency_groups(PROJECT, "checkers"))
    install(session, "test", *libraries.split(), extra=unpinned)
    session.run("python", "-m", "pip", "list")
    test(session, libraries)


@nox.session
def stubs(session: nox.Session) -> None:
    """Write all that is derived from the source: the stubs, the API reference and the record of the API."""
    session.install(*nox.project.dependency_groups(PROJECT, "ruff"), "--editable", ".")
    for script in ("derive_stubs", "derive_reference", "record_api"):
        session.run("python", f"scripts/{script}.py")


@nox.session(venv_backend="none")
def workflows(session: nox.Session) -> None:
    """Check the GitHub Actions workflow with actionlint, which must be on the PATH."""
    session.run("actionlint", ".github/workflows/ci.yml", external=True)


@nox.session
def benchmark(session: nox.Session) -> None:
    """Measure against RLlib's and Stable-Baselines3's aliases. Pass `-- --write` to update docs/benchmarks.md."""
    install(session, "checkers", "frameworks", "ray", "sb3", "chart")
    session.run("python", "benchmarks/run.py", *session.posargs, env={"PYTHONPATH": "scripts"})
