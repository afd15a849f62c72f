"""Every check of the project. With no arguments, the sessions that CI runs."""

import sys
from pathlib import Path

import nox

PROJECT = nox.project.load_toml("pyproject.toml")
FRAMEWORKS = "dm_env gymnasium jax keras pettingzoo stable_baselines3 tensorflow torch tree"
# The pinned frameworks, simulators and PettingZoo need Python 3.11. Started from 3.10, their sessions look for it.
FRAMEWORKS_PYTHON = "3.11" if sys.version_info < (3, 11) else None
# The positive cases as programs, which run on each Python, with the fewest libraries and with the most.
PROGRAMS = "tests/cases/test_programs.py"
README = "tests/cases/test_readme.py"
# How the audit ends a process depends on Python and on no library. These tests mostly wait, so few sessions have them.
STOPPING = "tests/stopping"
# The part of the audit's tests that leans most on torch's insides, for the oldest and the newest torch.
AUDIT_ON_TORCH = ("tests/audit/test_does_no_harm.py", "tests/audit/test_equations.py", "tests/audit/test_passes.py")
# The pinned NumPy and torch have no build for a later Python.
NEWEST_PINNED_PYTHON = (3, 14)

nox.options.default_venv_backend = "virtualenv"
nox.options.reuse_venv = "yes"
nox.options.error_on_missing_interpreters = False
# The longest first, so that two at a time finish together.
nox.options.sessions = ["simulators", "frameworks", "numpy", "rllib", "oldest", "torch", "python314", "lint"]


def pins(*groups: str) -> tuple[str, ...]:
    return nox.project.dependency_groups(PROJECT, *groups)


def unpinned(*groups: str) -> tuple[str, ...]:
    return tuple(pin.partition("==")[0] for pin in pins(*groups))


def install(session: nox.Session, *groups: str, extra: tuple[str, ...] = ()) -> None:
    """Install dependency groups, and this package as a built wheel, which is what users get."""
    if "base" in groups and session.python is None and sys.version_info[:2] > NEWEST_PINNED_PYTHON:
        newest = ".".join(map(str, NEWEST_PINNED_PYTHON))
        session.error(f"its pinned libraries need Python 3.10 to {newest}: start it with one, such as python{newest}")
    # Most of a framework is never imported, so Python compiles what is, and must be free to keep it.
    session.env["PYTHONDONTWRITEBYTECODE"] = None
    session.install("--no-compile", *pins(*groups), *extra, ".")


def test(session: nox.Session, libraries: str, *paths: str) -> None:
    """Check the case files and run tests, after making sure that exactly these optional libraries are installed."""
    arguments = session.posargs or ["tests/cases/test_checkers.py", *paths]
    # Two sessions run at a time, and torch's threads would spin on each other's core.
    session.run("pytest", "--quiet", f"--libraries={libraries}", *arguments, env={"OMP_NUM_THREADS": "1"})


@nox.session(allow_parallel=True)
def demo(session: nox.Session) -> None:
    """Train on CartPole, catch mistakes in that script with the checkers, and audit a DQN."""
    install(session, "base", "demo", "gymnasium", "torch")
    session.run("python", "scripts/demo.py")


@nox.session
def quick(session: nox.Session) -> None:
    """With NumPy and Gymnasium, for use while you work: ruff, cases, values, and rl_typing.gym at run time."""
    install(session, "base", "checkers", "test", "gymnasium")
    session.run("ruff", "check")
    test(session, "gymnasium", "tests/core", "tests/gym", "-k", "not (opt_in or command)")


@nox.session(allow_parallel=True)
def lint(session: nox.Session) -> None:
    """Run ruff on all code."""
    session.install(*pins("ruff"))
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")


@nox.session(python=FRAMEWORKS_PYTHON, allow_parallel=True)
def numpy(session: nox.Session) -> None:
    """With NumPy alone: cases, values, stubs, regressions, packaging and tooltips."""
    install(session, "base", "checkers", "test", "project", "editors")
    test(session, "", PROGRAMS, "tests/core", "tests/project")


@nox.session(allow_parallel=True)
def torch(session: nox.Session) -> None:
    """With NumPy and torch: cases, rl_typing.pytorch, and the audit on old releases of Gym and Gymnasium."""
    install(session, "base", "checkers", "test", "torch", "old-gym-needs")
    for pin in pins("old-gym"):
        if not (folder := Path(session.virtualenv.location, "old_gym", pin)).exists():
            session.install("--no-compile", "--no-deps", "--target", str(folder), pin)
    test(session, "torch", "tests/pytorch", "tests/old_gym")


@nox.session(python=FRAMEWORKS_PYTHON, allow_parallel=True)
def simulators(session: nox.Session) -> None:
    """With the newest Gymnasium and its envs: rl_typing.gym, the id table, the opt-in stubs and the audit."""
    install(session, "base", "checkers", "test", "editors", "gymnasium", "simulators", "torch", "sb3", "third-party")
    everywhere = ["tests/core/test_compatibility.py", "tests/project/test_tooltips.py"]
    test(session, "gymnasium stable_baselines3 torch", "tests/gym", "tests/simulators", "tests/audit", *everywhere)


@nox.session(python=FRAMEWORKS_PYTHON, allow_parallel=True)
def frameworks(session: nox.Session) -> None:
    """With every framework: strict mypy on the source, cases, real libraries, examples, mistakes and snippets."""
    groups = ("frameworks", "gymnasium", "rl", "simulators", "validators", "configs", "chart", "nox", "hatch")
    install(session, "base", "checkers", "test", *groups)
    cases = (PROGRAMS, "tests/cases/test_settings.py")
    test(session, FRAMEWORKS, "tests/frameworks", "tests/agents", "tests/core/test_annotations.py", *cases)


@nox.session(python=FRAMEWORKS_PYTHON, allow_parallel=True)
def rllib(session: nox.Session) -> None:
    """With Ray and its older Gymnasium too: cases, RLlib on these aliases, and the opt-in stubs."""
    install(session, "base", "checkers", "test", "frameworks", "rl", "ray")
    test(session, f"{FRAMEWORKS} ray", "tests/rllib", "tests/gym/test_opt_in_stubs.py")


@nox.session(python="3.10", allow_parallel=True)
def oldest(session: nox.Session) -> None:
    """On the oldest Python, NumPy, typing_extensions, Gymnasium, mypy and pyright: cases, values and rl_typing.gym."""
    install(session, "oldest", "test")
    test(session, "gymnasium", PROGRAMS, STOPPING, "tests/core", "tests/gym")


@nox.session(python="3.11", venv_backend="micromamba", venv_params=["--channel", "conda-forge"], allow_parallel=True)
def oldest_torch(session: nox.Session) -> None:
    """With the oldest torch, whose CPU build only conda-forge has: cases, rl_typing.pytorch and part of the audit."""
    (pin,) = pins("oldest-torch")
    session.conda_install(f"py{pin.replace('==', '=')}=cpu_generic*", channel="conda-forge")
    install(session, "base", "checkers", "test", "gymnasium")
    test(session, "gymnasium torch", PROGRAMS, "tests/pytorch", *AUDIT_ON_TORCH)


@nox.session(python="3.14", allow_parallel=True)
def python314(session: nox.Session) -> None:
    """With today's NumPy, where `isinstance` also reads protocols in another way: cases, values and the README."""
    install(session, "newest-numpy", "checkers", "test", "gymnasium", "pettingzoo")
    test(session, "gymnasium pettingzoo", PROGRAMS, README, "tests/core", "tests/agents/test_protocols.py")


@nox.session(python=["3.10", "3.11", "3.12", "3.13", "3.14", "3.15"], allow_parallel=True)
def newest(session: nox.Session) -> None:
    """On each Python, with its newest NumPy, Gymnasium and PettingZoo, for early warning: cases, values, the README."""
    # On Python 3.15, pip finds only a PettingZoo from before 1.25.
    libraries = "gymnasium" if session.python == "3.15" else "gymnasium pettingzoo"
    install(session, "checkers", "test", extra=("--upgrade", *unpinned("base", *libraries.split())))
    test(session, libraries, PROGRAMS, README, STOPPING, "tests/core")


@nox.session(python="3.14")
def newest_torch(session: nox.Session) -> None:
    """With nothing pinned, as in a fresh install with torch and JAX: what `oldest_torch` runs, and the README."""
    install(session, "test", extra=("--upgrade", "jax", *unpinned("base", "checkers", "gymnasium", "torch")))
    test(session, "gymnasium jax torch", PROGRAMS, README, "tests/pytorch", *AUDIT_ON_TORCH)


@nox.session(reuse_venv=False)
@nox.parametrize("libraries", ["", "gymnasium pettingzoo torch"], ids=["numpy", "torch"])
def latest_checkers(session: nox.Session, libraries: str) -> None:
    """Run the cases and the README's examples under the newest checkers, for early warning that one has changed."""
    install(session, "base", "test", *libraries.split(), extra=unpinned("checkers"))
    session.run("python", "-m", "pip", "list")
    test(session, libraries, *[README] if libraries else [])


@nox.session
def sweep(session: nox.Session) -> None:
    """Audit a thousand generated trainers, and hold each report against the truth. Pass `-- --seed N` for others."""
    install(session, "base", "gymnasium", "torch")
    session.run("python", "scripts/sweep_audit.py", *session.posargs, env={"OMP_NUM_THREADS": "1"})


@nox.session
def primer(session: nox.Session) -> None:
    """Check real projects with and without the opt-in stubs, and compare line by line."""
    install(session, "base", "checkers", "torch", "sb3", "ray")
    session.install("--no-compile", "--no-deps", *pins("primer", "gymnasium"))
    session.run("python", "scripts/primer.py")


@nox.session
def stubs(session: nox.Session) -> None:
    """Write all that is derived: the id table, the stubs, two pages, the API record and new cases' ignores."""
    groups = pins("base", "ruff", "checkers", "gymnasium", "simulators", "frameworks", "rl")
    session.install("--no-compile", *groups, "--editable", ".")
    for script in (
        "derive_ids",
        "derive_stubs",
        "derive_pettingzoo",
        "derive_reference",
        "derive_rules",
        "record_api",
        "write_ignores",
    ):
        session.run("python", f"scripts/{script}.py")


@nox.session(venv_backend="none")
def workflows(session: nox.Session) -> None:
    """Check the GitHub Actions workflow with actionlint, which must be on the PATH."""
    session.run("actionlint", ".github/workflows/ci.yml", external=True)


@nox.session
def benchmark(session: nox.Session) -> None:
    """Measure against what a user would do instead. Pass `-- --write` to update docs/benchmarks.md."""
    install(session, "base", "checkers", "frameworks", "ray", "sb3", "pettingzoo", "simulators", "validators", "chart")
    # Ray pins an older one, but imports with this.
    session.install("--no-deps", *pins("gymnasium"))
    session.run("python", "benchmarks/run.py", *session.posargs, env={"PYTHONPATH": "scripts"})
