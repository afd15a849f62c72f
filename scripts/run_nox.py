"""Run the pinned nox with these arguments, from an environment of its own. Needs only Python 3.10 or later."""

import re
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    # Not with tomllib, which Python 3.10 lacks.
    pins = re.findall(r'"(nox==.+?)"', (ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    folder = ROOT / ".nox" / "runner"
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    # Written last, so that an interrupted install is done again.
    stamp, wanted = folder / "installed.txt", f"{sys.version} {pins}"
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Installing nox into .nox/runner", flush=True)
        venv.create(folder, clear=True, symlinks=sys.platform != "win32", with_pip=True)
        if status := subprocess.run([python, "-m", "pip", "install", "--quiet", "--no-compile", *pins]).returncode:
            return status
        stamp.write_text(wanted)
    return subprocess.run([python, "-m", "nox", *sys.argv[1:]], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
