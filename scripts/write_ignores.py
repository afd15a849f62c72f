"""Turn `# wrong` at the end of a line of a negative case into the four checkers' coded ignores.

Run it in an environment with the checkers, this package and the libraries that the cases import.
"""

import sys

from checkers import CASES, CHECKERS, check, marked_lines

MARKER = "  # wrong"
# mypy reads its comment only if it comes first.
COMMENTS = {"mypy": "type", "pyright": "pyright", "pyrefly": "pyrefly", "ty": "ty"}


def write_ignores(cases: list[str]) -> list[str]:
    """Rewrite the marked lines that all four checkers report, and return a complaint about each of the others."""
    marked = marked_lines(CASES, cases, MARKER)
    files = sorted({file for file, _ in marked})
    findings = {checker: check(checker, CASES, files) if files else [] for checker in CHECKERS}
    complaints = []
    for file, number in sorted(marked):
        codes = {c: sorted({f.code for f in findings[c] if (f.file, f.line) == (file, number)}) for c in COMMENTS}
        lines = (CASES / file).read_text(encoding="utf-8").split("\n")
        if silent := [checker for checker in COMMENTS if not codes[checker]]:
            complaints.append(f"{file}:{number}: missed by {', '.join(silent)}: {lines[number - 1].strip()}")
            continue
        ignores = "".join(f"  # {word}: ignore[{', '.join(codes[checker])}]" for checker, word in COMMENTS.items())
        lines[number - 1] = lines[number - 1].partition(MARKER)[0] + ignores
        (CASES / file).write_text("\n".join(lines), encoding="utf-8", newline="\n")
    return complaints


if __name__ == "__main__":
    negative = [path.relative_to(CASES).as_posix() for path in CASES.glob("negative/**/*.py")]
    sys.exit("\n".join(write_ignores(negative)) or None)
