"""Run mypy, pyright, ty or pyrefly against an environment, and read its findings from its JSON output."""

import json
import os
import subprocess
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "typecheck_cases"
CONFIGS = ("mypy.ini", "pyrightconfig.json", "ty.toml", "pyrefly.toml")

# Each command ends with the option that takes the interpreter whose packages are checked against.
_ARGUMENTS = {
    "mypy": ["--output", "json", "--python-executable"],
    "pyright": ["--outputjson", "--pythonpath"],
    "ty": ["check", "--output-format", "gitlab", "--python"],
    "pyrefly": ["check", "--output-format", "json", "--python-interpreter-path"],
}
CHECKERS = tuple(_ARGUMENTS)
# Several times what the longest run takes, which is mypy's on the primer's projects. Past it, a checker has stalled.
_SECONDS_UNTIL_STALLED = 900


class Finding(NamedTuple):
    """An error or a warning. `file` is relative to the folder that was checked."""

    file: str
    line: int
    code: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message} [{self.code}]"


def make_strict(folder: Path) -> None:
    """Give a folder the strict configuration of the case files."""
    for name in CONFIGS:
        (folder / name).write_bytes((CASES / name).read_bytes())


def check(
    checker: str,
    folder: Path,
    files: Iterable[str],
    python: str | Path = sys.executable,
    cache: Path | None = None,
    options: Sequence[str] = (),
    seconds: float = _SECONDS_UNTIL_STALLED,
) -> list[Finding]:
    """Check files from inside `folder`. mypy keeps its cache in `cache`, by default one that like runs share."""
    command = [sys.executable, "-m", checker, *_ARGUMENTS[checker], str(python), *options, *files]
    env = os.environ | {
        "MYPY_CACHE_DIR": str(cache or shared_cache(folder, options)),
        "PYRIGHT_PYTHON_IGNORE_WARNINGS": "1",  # Or it asks the network for a newer version.
    }
    try:
        run = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8", timeout=seconds)
    except subprocess.TimeoutExpired:
        raise TimeoutError(f"{checker} gave no answer on {folder} in {seconds} seconds") from None
    try:
        found = list(_read(checker, run.stdout))
    except ValueError:
        found = None
    if found is None or run.returncode not in (0, 1) or (run.returncode and not found):
        raise RuntimeError(f"{checker} did not check {folder}:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
    return sorted(
        finding._replace(file=Path(os.path.relpath((folder / finding.file).resolve(), folder.resolve())).as_posix())
        for finding in found
    )


def shared_cache(folder: Path, options: Sequence[str] = ()) -> Path:
    """Return a cache for these settings. mypy would read every framework again after a run with other ones."""
    settings = "".join([*options, *(path.read_text(encoding="utf-8") for path in folder.glob("mypy.ini"))])
    return Path(sys.prefix, ".mypy_cache", f"{zlib.crc32(settings.encode()):08x}")


def marked_lines(folder: Path, files: Iterable[str], marker: str) -> set[tuple[str, int]]:
    """Return the file and number of each line that holds `marker`."""
    return {
        (name, number)
        for name in files
        for number, line in enumerate((folder / name).read_text(encoding="utf-8").splitlines(), 1)
        if marker in line
    }


def reported_lines(findings: Iterable[Finding]) -> set[tuple[str, int]]:
    """Return the file and number of each line with a finding."""
    return {(finding.file, finding.line) for finding in findings}


def _read(checker: str, output: str) -> Iterator[Finding]:
    if checker == "mypy":
        for item in map(json.loads, filter(None, output.splitlines())):
            if item["severity"] == "error":
                yield Finding(item["file"], item["line"], item["code"], item["message"])
    elif checker == "pyright":
        for item in json.loads(output)["generalDiagnostics"]:
            if item["severity"] != "information":
                line = item["range"]["start"]["line"] + 1 if "range" in item else 1
                yield Finding(item["file"], line, item.get("rule", ""), item["message"])
    elif checker == "ty":
        for item in json.loads(output):
            place, code = item["location"], item["check_name"]
            message = item["description"].removeprefix(f"{code}: ")
            yield Finding(place["path"], place["positions"]["begin"]["line"], code, message)
    else:
        for item in json.loads(output)["errors"]:
            yield Finding(item["path"], item["line"], item["name"], item["description"])
