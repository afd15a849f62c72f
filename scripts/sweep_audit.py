"""Audit many generated trainers. Print whatever is false, and how many of each rule's planted mistakes are found."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from itertools import islice
from typing import Any

from checkers import ROOT

sys.path.append(str(ROOT / "tests"))


def audit(options: Any) -> tuple[list[str], bool, bool]:
    """Return what is false in a trainer's report, whether its mistake is found, and whether it has an equation."""
    truth = import_module("generated.truth")
    report = truth.report_on(options)
    is_found = any(finding.rule == options.mistake for finding in report.findings)
    return list(truth.falsehoods(options, report)), is_found, any(each.formula for each in report.equations)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draws", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    drawn = list(islice(import_module("generated.options").draws(arguments.seed), arguments.draws))
    found: Counter[str] = Counter()
    wrong = equations = 0
    with ProcessPoolExecutor() as pool:
        for options, (falsehoods, is_found, has_equation) in zip(drawn, pool.map(audit, drawn), strict=True):
            found[options.mistake] += is_found
            wrong, equations = wrong + bool(falsehoods), equations + has_equation
            if falsehoods:
                print(f"{options}: {'; '.join(falsehoods)}", flush=True)
    planted = Counter(options.mistake for options in drawn if options.mistake != "none")
    for rule, count in sorted(planted.items()):
        print(f"{rule}: {found[rule]} of {count} found")
    print(f"{found.total()} of {planted.total()} mistakes found. Of {len(drawn)} draws, {equations} have an equation")
    print(f"{wrong} draws have a false statement")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
