"""What several test files share."""

import subprocess
import sys
import tempfile
import textwrap
import venv
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from checkers import CASES, ROOT, marked_lines
from modules import libraries_of
from overlay import OPT_IN
from packaging.requirements import Requirement

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

DATA = ROOT / "tests" / "data"
LATEST_RELEASE = DATA / "release_1ac8484"
EXAMPLES = ROOT / "examples"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
OPTIONAL = {
    "gymnasium",
    "jax",
    "keras",
    "pettingzoo",
    "ray",
    "stable_baselines3",
    "dm_env",
    "tensorflow",
    "torch",
    "tree",
}
INSTALLED = {name for name in OPTIONAL if find_spec(name)}


def project_settings(folder=ROOT):
    return tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))


def pins(*groups):
    """Return the requirements that these dependency groups list themselves."""
    listed = project_settings()["dependency-groups"]
    return [pin for group in groups for pin in listed[group] if isinstance(pin, str)]


def fits_opt_in_stubs(library):
    """Tell whether the installed release is one that the library's opt-in stubs declare."""
    declared = project_settings(OPT_IN[library].parent)["tool"]["hatch"]["metadata"]["hooks"]["custom"]["library"]
    return version(library) in Requirement(declared).specifier


def run(*command, cwd=None):
    """Run a command, by default outside the checkout, and return what it printed."""
    with tempfile.TemporaryDirectory() as empty:
        done = subprocess.run([*map(str, command)], cwd=cwd or empty, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stdout


def run_fresh(code, *arguments):
    """Run code in a new interpreter, where nothing is imported or cached yet."""
    return run(sys.executable, "-c", textwrap.dedent(code), *arguments)


def empty_environment(folder):
    """Create an environment with no packages, and return its interpreter."""
    builder = venv.EnvBuilder(symlinks=sys.platform != "win32")
    builder.create(folder)
    return Path(builder.ensure_directories(folder).env_exe)


def case_files(*kinds):
    """Return the positive and the negative case files, or those of one kind, whose libraries are all installed."""
    paths = sorted(path for kind in kinds or ("positive", "negative") for path in CASES.glob(f"{kind}/**/*.py"))
    return [path.relative_to(CASES).as_posix() for path in paths if libraries_of(path) & OPTIONAL <= INSTALLED]


def unedited_faults(checker, folder, files):
    """Return the lines that a checker must report in scripts that use the opt-in stubs."""
    # pyrefly lets a loop over any subclass of dict pass, and reports the first use of what it yields.
    unreported = "# wrong: the loop" if checker == "pyrefly" else "# wrong: its first use"
    return marked_lines(folder, files, "# wrong") - marked_lines(folder, files, unreported)
