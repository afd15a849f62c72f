"""Mistakes with several agents, with the opt-in stubs and with plain PettingZoo."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from checkers import CHECKERS, check, reported_lines
from overlay import overlay
from planted import caught_by

CASES = Path(__file__).parent / "cases" / "several_agents.py"
MYPY_INI = "[mypy]\n[mypy-pettingzoo.*]\nfollow_untyped_imports = True\n"


def _twins() -> dict[str, str]:
    ours = CASES.read_text(encoding="utf-8")
    plain = ours.replace("from rl_typing import Terminated", "Terminated = bool")
    best = plain.replace("turns =", "turns: pettingzoo.AECEnv[str, dict, int | None] =")
    best = best.replace("parallel =", "parallel: pettingzoo.ParallelEnv[str, int, int] =")
    return {"Opt-in stubs": ours, "Plain, with annotated envs": best, "Plain, unedited": plain}


def mistakes() -> Iterator[list[str]]:
    """Yield a table of the checkers that report each mistake, with their totals and their false alarms."""
    lines = enumerate(CASES.read_text(encoding="utf-8").splitlines(), 1)
    names = {number: mark[1] for number, line in lines if (mark := re.search("# wrong: (.*)", line))}
    reported: dict[str, dict[str, set[int]]] = {}
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        pythons = {True: overlay(root / "with", "pettingzoo"), False: overlay(root / "without")}
        for title, text in _twins().items():
            with_stubs, folder = "stubs" in title, Path(tempfile.mkdtemp(dir=root))
            for name, content in {
                "loops.py": text,
                "pyrefly.toml": "",
                "mypy.ini": "[mypy]" if with_stubs else MYPY_INI,
            }.items():
                (folder / name).write_text(content, encoding="utf-8")
            found = {checker: check(checker, folder, ["loops.py"], pythons[with_stubs]) for checker in CHECKERS}
            reported[title] = {checker: {line for _, line in reported_lines(each)} for checker, each in found.items()}
    yield ["Mistake", *reported]
    for number, name in names.items():
        yield [name, *(caught_by([each for each in CHECKERS if number in by[each]]) for by in reported.values())]
    for title, counted in ((f"**Caught, of {len(names)}**", set.intersection), ("**False alarms**", set.difference)):
        yield [
            title,
            *(" / ".join(str(len(counted(by[each], names))) for each in CHECKERS) for by in reported.values()),
        ]
