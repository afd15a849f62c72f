"""Type-check and run the quickstart, show the checkers catching mistakes in it, and audit a DQN."""

import shutil
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from checkers import ROOT, check, make_strict, marked_lines, reported_lines

GOOD, FAULTY = "quickstart.py", "quickstart_faulty.py"


def demonstrate(folder: Path) -> bool:
    """Print the demonstration, and tell whether the checkers reported the marked lines and no others."""
    findings = {checker: check(checker, folder, [GOOD, FAULTY]) for checker in ("mypy", "pyright")}
    print(f"\n1. Check examples/{GOOD} in strict mode")
    for checker, found in findings.items():
        errors = [finding for finding in found if finding.file == GOOD]
        print(f"   {checker}: {len(errors)} errors", *errors, sep="\n")

    print("\n2. Run it: REINFORCE on CartPole, where the best return is 500")
    output = subprocess.run([sys.executable, GOOD], cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout
    print("  ", output)

    print(f"3. Check examples/{FAULTY}")
    mistakes = marked_lines(folder, [FAULTY], "# wrong")
    source = (folder / FAULTY).read_text(encoding="utf-8").splitlines()
    for _, line in sorted(mistakes):
        print(f"\n   line {line}: {source[line - 1].strip()}")
        for checker, found in findings.items():
            message = next((f.message for f in found if (f.file, f.line) == (FAULTY, line)), "MISSED")
            print(f"      {checker + ':':8}", textwrap.shorten(message.splitlines()[0], 105, placeholder=" ..."))
    print()
    for checker, found in findings.items():
        reported = reported_lines(found)
        print(f"   {checker} caught {len(reported & mistakes)} of {len(mistakes)}", end="")
        print(f", with {len(reported - mistakes)} false alarms")
    return all(reported_lines(found) == mistakes for found in findings.values()) and audit_finds_one()


def audit_finds_one() -> bool:
    """Show the audit's report, and tell whether it has the finding and the equation."""
    print("\n4. In examples/dqn.py, store `terminated or truncated` as the terminal flag\n")
    report = audit_of_faulty_dqn()
    print(textwrap.indent(report, "   "))
    return all(part in report for part in (": time-limit-as-terminal: ", "(discount 0.99)", "\n1 finding in"))


def audit_of_faulty_dqn() -> str:
    """Plant a mistake in the DQN example, and return the command that audits it with the start of its report."""
    text = (ROOT / "examples" / "dqn.py").read_text(encoding="utf-8")
    arguments = ["audit", "--quick", "dqn.py"]
    with tempfile.TemporaryDirectory() as folder:
        faulty = text.replace("new_obs, terminated)", "new_obs, terminated or truncated)")
        Path(folder, "dqn.py").write_text(faulty, encoding="utf-8")
        command = [sys.executable, "-m", "rl_typing", *arguments]
        output = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True).stdout
    # The script's own output comes first, and the list of skipped rules last.
    report = "".join(output[max(0, output.find("--quick set")) :].partition(" rules ran.")[:2])
    lines = [f"$ rl-typing {' '.join(arguments)}", *report.splitlines()]
    return "\n".join(textwrap.fill(line, 112, subsequent_indent="    ", break_on_hyphens=False) for line in lines)


if __name__ == "__main__":
    # Away from the checkout, so that the checkers read the installed package as a user's would.
    with tempfile.TemporaryDirectory() as temporary:
        copy = shutil.copytree(ROOT / "examples", Path(temporary, "examples"))
        make_strict(copy)
        sys.exit(0 if demonstrate(copy) else 1)
