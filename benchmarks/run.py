"""Measure this package beside what a user would do instead, in one run, on Linux."""

import argparse
import os
import platform
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.metadata import version

import agents
import aliases
import audits
import calls
import env_checks
import environments
import headline
import learners
import scaling
import startup
from checkers import CHECKERS, ROOT
from demo import audit_of_faulty_dqn

PAGE = ROOT / "docs" / "benchmarks.md"
PACKAGES = ["numpy", "torch", "jax", "tensorflow-cpu", "gymnasium", "pettingzoo", "ray", "stable-baselines3", *CHECKERS]


def setup() -> Iterator[list[str]]:
    yield ["Machine", "Python", "Packages"]
    machine = f"{platform.system()}, {platform.machine()}, {os.cpu_count()} cores"
    yield [machine, platform.python_version(), ", ".join(f"{name} {version(name)}" for name in PACKAGES)]


def score_rows(scores: list[aliases.Score], peer: str) -> Iterator[list[str]]:
    yield ["Installed", "Aliases", "Mistakes", *CHECKERS]
    for score in scores:
        if score.peer == peer:
            cells = [f"{score.caught[checker]} / {score.false_alarms[checker]}" for checker in CHECKERS]
            yield [score.environment, score.module, str(score.mistakes), *cells]


def markdown(rows: Iterable[list[str]]) -> str:
    header, *body = rows
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *body])


def write(name: str, table: str) -> None:
    old = PAGE.read_text(encoding="utf-8")
    page, found = re.subn(rf"(<!-- {name} -->\n\n)(\|.*\n)+", lambda match: match[1] + table, old)
    if found != 1:
        raise ValueError(f"{PAGE} must have one table after <!-- {name} -->, but has {found}")
    PAGE.write_text(page, encoding="utf-8")
    if name == "headline":
        headline.draw(PAGE.with_name("mistakes.svg"))
    if name == "audit":
        write_report()


def write_report() -> None:
    """Put a real report of the audit into the README."""
    readme, block = ROOT / "README.md", f"<!-- report -->\n\n```text\n{audit_of_faulty_dqn()}\n```"
    text = re.sub(r"(?s)<!-- report -->\n\n```text\n.*?```", lambda _: block, readme.read_text(encoding="utf-8"))
    readme.write_text(text, encoding="utf-8")


def main() -> None:
    pythons = cache(environments.prepare)
    by_framework = cache(lambda: {name: path for name, path in pythons().items() if name != environments.GYMNASIUM})
    scores = cache(lambda: aliases.measure(by_framework()))
    tables: dict[str, Callable[[], Iterable[list[str]]]] = {
        "setup": setup,
        "silent": headline.silent_ones,
        "headline": headline.totals,
        "mistakes": headline.each_mistake,
        "agents": agents.mistakes,
        "audit": lambda: audits.cost(arguments.beside),
        "memory": audits.memory,
        "faults": env_checks.faults,
        "rllib": lambda: score_rows(scores(), environments.RLLIB),
        "sb3": lambda: score_rows(scores(), environments.SB3),
        "imports": startup.imports,
        "checkers": lambda: startup.cold_checks(pythons()),
        "make": lambda: startup.cold_make(pythons()),
        "losses": learners.losses,
        "updates": learners.updates,
        "rollouts": env_checks.speed,
        "scaling": scaling.growth,
        "guards": lambda: calls.guards(by_framework()),
        "seeds": calls.seeds,
        "steps": calls.steps,
        "schedules": calls.schedules,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(tables), help="measure these tables alone")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--write", action="store_true", help="update docs/ and the report in the README")
    either.add_argument("--beside", metavar="COMMIT", help="time the audit beside that of this commit")
    arguments = parser.parse_args()
    for name in arguments.only or tables:
        table = markdown(tables[name]())
        print(f"{name}\n\n{table}", flush=True)
        if arguments.write:
            write(name, table)


if __name__ == "__main__":
    main()
