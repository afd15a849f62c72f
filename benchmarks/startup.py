"""What it costs to import the aliases, and to check a file that does."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from checkers import CHECKERS, ROOT, check
from environments import EVERYTHING, GYMNASIUM, MODULES, NUMPY, RLLIB, SB3

UNUSED_FRAMEWORKS = (ROOT / "typecheck_cases" / "mypy_unused_frameworks.ini").read_text(encoding="utf-8")
# Each file uses its type: most checkers read a module only as far as it is used.
TENSOR_FILES = {
    "NumPy's own": "import numpy\nx: numpy.ndarray = 'obs'\n",
    **{
        name: f"import {module}\nx: {module}.{'PyTorchObs' if name == SB3 else 'TensorType'} = 'obs'\n"
        for name, module in MODULES.items()
    },
}
IDS = ["CartPole-v1", "Pendulum-v1", "FrozenLake-v1", "Hopper-v5", "ALE/Pong-v5", "Someone/Else-v0"] * 5
LOOPS = "".join(
    f"env_{n} = make({name!r})\nenv_{n}.step(env_{n}.action_space.sample())\n" for n, name in enumerate(IDS)
)
IMPORT_RUNS, CHECK_RUNS = 21, 3
# Not `ru_maxrss`, which a process inherits from its parent.
REPORT = "import sys; print(len(sys.modules), open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"


def imports() -> Iterator[list[str]]:
    """Yield a table of whole-process time, peak memory and modules loaded, with every framework installed."""
    base = "import typing_extensions"
    rounds = [
        base,
        "from rl_typing import *",
        "import rl_typing.rllib",
        *(f"import {MODULES[p]}" for p in (RLLIB, SB3)),
    ]
    seconds: dict[str, list[float]] = {statement: [] for statement in rounds}
    with tempfile.TemporaryDirectory() as empty:

        def run(code: str) -> bytes:
            return subprocess.run([sys.executable, "-c", code], cwd=empty, check=True, capture_output=True).stdout

        for statement in rounds:
            run(statement)  # Compiles the bytecode.
        sizes = {statement: run(f"{statement}; {REPORT}").split()[-2:] for statement in rounds}
        # In turns, so that the machine's drift falls on all alike.
        for _ in range(IMPORT_RUNS):
            for statement in rounds:
                start = time.perf_counter()
                run(statement)
                seconds[statement].append(time.perf_counter() - start)
    yield ["Statement", "Process time", "Ratio", "Peak memory", "Modules"]
    for statement, (count, kibibytes) in sizes.items():
        median, memory = statistics.median(seconds[statement]), int(kibibytes) / 1024
        ratio = median / statistics.median(seconds[base])
        yield [f"`{statement}`", f"{median * 1e3:,.0f} ms", f"{ratio:.2f}", f"{memory:.0f} MiB", count.decode()]


def cold_checks(pythons: dict[str, Path]) -> Iterator[list[str]]:
    """Yield a table of the time to check one annotation with no cache, relative to NumPy's own array type."""
    yield ["Installed", "Checker", *TENSOR_FILES]
    for environment in (NUMPY, EVERYTHING):
        # Stable-Baselines3 cannot be had without torch.
        names = [name for name in TENSOR_FILES if name != SB3 or environment != NUMPY]
        for checker in CHECKERS:
            base, *others = _best(checker, pythons[environment], [TENSOR_FILES[name] for name in names])
            ratios = [f"{each / base:.2f}" for each in others] + [""] * (len(TENSOR_FILES) - len(names))
            yield [environment, checker, f"{base:.2f} s", *ratios]
    base, ours = _best("mypy", pythons[EVERYTHING], list(TENSOR_FILES.values())[:2], UNUSED_FRAMEWORKS)
    yield [EVERYTHING, "mypy, skipping unused ones", f"{base:.2f} s", f"{ours / base:.2f}", "", ""]


def cold_make(pythons: dict[str, Path]) -> Iterator[list[str]]:
    """Yield a table of the time to check 30 calls of `make` with no cache, relative to Gymnasium's own."""
    yield ["Installed", "Checker", "Gymnasium's `make`", "Ours"]
    files = [f"from {module} import make\n{LOOPS}" for module in ("gymnasium", "rl_typing.gym")]
    for environment in (GYMNASIUM, EVERYTHING):
        for checker in CHECKERS:
            base, ours = _best(checker, pythons[environment], files)
            yield [environment, checker, f"{base:.2f} s", f"{ours / base:.2f}"]


def _best(checker: str, python: Path, files: list[str], mypy_ini: str = "[mypy]") -> list[float]:
    """Return each file's best time. They take turns, so that the machine's drift falls on all alike."""

    def seconds(text: str) -> float:
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            for name, content in {"pyrefly.toml": "", "mypy.ini": mypy_ini, "user.py": text}.items():
                (folder / name).write_text(content)
            start = time.perf_counter()
            check(checker, folder, ["user.py"], python, cache=folder / "cache")
            return time.perf_counter() - start

    return [min(times) for times in zip(*([*map(seconds, files)] for _ in range(CHECK_RUNS)), strict=True)]
