"""Check real projects' source with and without the opt-in stubs, and compare line by line in both directions.

Fails unless the lines gained and the lines lost are exactly those that tests/data/primer.toml lists with a reason.
"""

import re
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import tomllib
from checkers import CHECKERS, ROOT, Finding, check, reported_lines
from overlay import OPT_IN, overlay

KNOWN = ROOT / "tests" / "data" / "primer.toml"
PROJECTS = (
    *("stable_baselines3", "sb3_contrib", "tianshou", "ray/rllib"),
    *("mo_gymnasium", "minari", "rl_zoo3", "highway_env", "minigrid", "supersuit", "pettingzoo"),
)
# Each line fails only if the stubs for its library are read.
CONTROL = """\
import gymnasium, pettingzoo.classic.rps_v2
gymnasium.make("CartPole-v1").step("left")
pettingzoo.classic.rps_v2.parallel_env().step([0])
"""
MYPY_INI = """\
[mypy]
check_untyped_defs = True
follow_imports = silent
[mypy-pettingzoo.*]
follow_untyped_imports = True
"""


def copy_source(project: str, folder: Path) -> None:
    """Copy an installed package's Python files, since checkers report nothing inside site-packages."""

    def all_but_python(parent: str, names: list[str]) -> list[str]:
        return [name for name in names if not name.endswith((".py", ".pyi")) and not Path(parent, name).is_dir()]

    package = project.partition("/")[0]
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{package} is not installed")
    shutil.copytree(Path(spec.origin).parent, folder / package, ignore=all_but_python)


def newly_failing(before: Iterable[Finding], after: Iterable[Finding]) -> dict[str, Finding]:
    """Return a finding for each line that had none before, by `file:line`. Totals would hide these."""
    known = reported_lines(before)
    return {f"{finding.file}:{finding.line}": finding for finding in after if finding[:2] not in known}


def listed_lines(section: str) -> set[str]:
    """Return the lines that a section of the list accounts for."""
    entries = tomllib.loads(KNOWN.read_text(encoding="utf-8")).get(section, [])
    return {line for entry in entries if entry["reason"] for line in entry["lines"]}


def main() -> int:
    changes: dict[str, dict[str, str]] = {"gained": defaultdict(str), "lost": defaultdict(str)}
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        pythons = [overlay(root / "without"), overlay(root / "with", *OPT_IN)]
        folder = root / "projects"
        for project in PROJECTS:
            copy_source(project, folder)
        # Under its own name, the copy would hide the stubs.
        (folder / "pettingzoo").rename(folder / "pettingzoo_source")
        # What never names these libraries is checked as far as the other files import it.
        files = [path for path in sorted(folder.rglob("*.py")) if "ray" not in path.parts or "rllib" in path.parts]
        naming = [path for path in files if re.search("gym|pettingzoo", path.read_text(encoding="utf-8"))]
        names = [path.relative_to(folder).as_posix() for path in naming]
        for name, text in {"pyrefly.toml": "", "mypy.ini": MYPY_INI, "control.py": CONTROL}.items():
            (folder / name).write_text(text)
        for checker in CHECKERS:
            with ThreadPoolExecutor() as pool:
                run = partial(check, checker, folder, [*names, "control.py"])
                before, after = pool.map(run, pythons, [root / "cache without", root / "cache with"])
            gained, lost = newly_failing(before, after), newly_failing(after, before)
            if not (gained.pop("control.py:2", None) and gained.pop("control.py:3", None)):
                raise RuntimeError(f"{checker} did not read the stubs, or read them in both runs")
            print(f"{checker}: {len(names)} files, {len(gained)} lines gained, {len(lost)} lost", flush=True)
            for direction, found in (("gained", gained), ("lost", lost)):
                for line, finding in found.items():
                    changes[direction][line] += f"\n    {checker}: {finding.message.splitlines()[0]}"
    faults = [
        f"{direction}, and not listed: {line}{found[line]}" if line in found else f"listed, but not {direction}: {line}"
        for direction, found in changes.items()
        for line in sorted(found.keys() ^ listed_lines(direction))
    ]
    print(*faults, sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
