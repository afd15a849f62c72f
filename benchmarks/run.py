"""Measure this package beside RLlib's and Stable-Baselines3's aliases, in one run, on Linux."""

import argparse
import os
import platform
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.metadata import version

import calls
import chart
import environments
import mistakes
import startup
from checkers import CHECKERS, ROOT

PAGE = ROOT / "docs" / "benchmarks.md"
PACKAGES = ["numpy", "torch", "jax", "tensorflow-cpu", "gymnasium", "ray", "stable-baselines3", *CHECKERS]


def setup() -> Iterator[list[str]]:
    yield ["Machine", "Python", "Packages"]
    machine = f"{platform.system()}, {platform.machine()}, {os.cpu_count()} cores"
    yield [machine, platform.python_version(), ", ".join(f"{name} {version(name)}" for name in PACKAGES)]


def score_rows(scores: list[mistakes.Score], peer: str) -> Iterator[list[str]]:
    yield ["Installed", "Aliases", "Mistakes", *CHECKERS]
    for score in scores:
        if score.peer == peer:
            cells = [f"{score.caught[checker]} / {score.false_alarms[checker]}" for checker in CHECKERS]
            yield [score.environment, score.module, str(score.mistakes), *cells]


def markdown(rows: Iterable[list[str]]) -> str:
    header, *body = rows
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *body])


def main() -> None:
    pythons = cache(environments.prepare)
    scores = cache(lambda: mistakes.measure(pythons()))
    tables: dict[str, Callable[[], Iterable[list[str]]]] = {
        "setup": setup,
        "rllib": lambda: score_rows(scores(), environments.RLLIB),
        "sb3": lambda: score_rows(scores(), environments.SB3),
        "imports": startup.imports,
        "checkers": lambda: startup.cold_checks(pythons()),
        "guards": lambda: calls.guards(pythons()),
        "seeds": calls.seeds,
        "steps": calls.steps,
        "schedules": calls.schedules,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--only", nargs="+", choices=list(tables), help="measure these tables alone")
    choice.add_argument("--write", action="store_true", help="put every table and the chart into docs/")
    arguments = parser.parse_args()
    page = PAGE.read_text(encoding="utf-8")
    for name in arguments.only or tables:
        table = markdown(tables[name]())
        print(f"{name}\n\n{table}", flush=True)
        page, found = re.subn(rf"(<!-- {name} -->\n\n)(\|.*\n)+", rf"\g<1>{table}", page)
        if found != 1:
            raise ValueError(f"{PAGE} must have one table after <!-- {name} -->, but has {found}")
    if arguments.write:
        PAGE.write_text(page, encoding="utf-8")
        chart.draw(scores(), PAGE.with_name("mistakes.svg"))


if __name__ == "__main__":
    main()
