"""What it costs to import the aliases, and to check a file that does."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from checkers import CHECKERS, check
from environments import EVERYTHING, MODULES, NUMPY, OURS, RLLIB, SB3, TORCH

# What each file imports, and the type that it uses: most checkers read a module only as far as it is used.
FRAMEWORKS = {
    NUMPY: ("numpy.typing", "numpy.ndarray"),
    TORCH: ("numpy.typing, torch", "numpy.ndarray | torch.Tensor"),
    EVERYTHING: (
        "numpy.typing, torch, jax, tensorflow, gymnasium",
        "numpy.ndarray | torch.Tensor | jax.Array | tensorflow.Tensor",
    ),
}
ALIASES = {
    name: (module, f"{module}.{'PyTorchObs' if name == SB3 else 'TensorType'}") for name, module in MODULES.items()
}
# Not `ru_maxrss`, which a process inherits from its parent.
REPORT = "import sys; print(len(sys.modules), open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"


def imports() -> Iterator[list[str]]:
    """Yield a table of whole-process time, peak memory and modules loaded, with every framework installed."""
    base = "import typing_extensions"
    rounds = dict.fromkeys([base, "import rl_typing", "from rl_typing import *", "import rl_typing.rllib"], 200)
    rounds |= {f"import {MODULES[peer]}": 3 for peer in (RLLIB, SB3)}
    seconds: dict[str, list[float]] = {statement: [] for statement in rounds}
    with tempfile.TemporaryDirectory() as empty:

        def run(code: str) -> bytes:
            return subprocess.run([sys.executable, "-c", code], cwd=empty, check=True, capture_output=True).stdout

        for statement in rounds:
            run(statement)  # Compiles the bytecode.
        sizes = {statement: run(f"{statement}; {REPORT}").split()[-2:] for statement in rounds}
        # In turns, so that the machine's drift falls on all alike.
        for turn in range(max(rounds.values())):
            for statement in [statement for statement, count in rounds.items() if turn < count]:
                start = time.perf_counter()
                run(statement)
                seconds[statement].append(time.perf_counter() - start)
    yield ["Statement", "Process time", "Ratio", "Peak memory", "Modules"]
    for statement, (count, kibibytes) in sizes.items():
        median, memory = statistics.median(seconds[statement]), int(kibibytes) / 1024
        ratio = median / statistics.median(seconds[base])
        yield [f"`{statement}`", f"{median * 1e3:,.0f} ms", f"{ratio:.2f}", f"{memory:.0f} MiB", count.decode()]


def cold_checks(pythons: dict[str, Path]) -> Iterator[list[str]]:
    """Yield a table of the time to check one import with no cache, relative to importing the frameworks alone."""
    yield ["Installed", "Checker", "Frameworks alone", OURS, RLLIB, SB3]
    for environment, python in pythons.items():
        modules = {"frameworks": FRAMEWORKS[environment]} | ALIASES
        if environment == NUMPY:
            del modules[SB3]
        for checker in CHECKERS:
            seconds: dict[str, list[float]] = {name: [] for name in modules}
            for turn in range(5):
                # Only this package has a target, so each peer gets one run.
                for name in ["frameworks", OURS] if turn else list(modules):
                    seconds[name].append(_cold_check(checker, python, *modules[name]))
            base = min(seconds["frameworks"])
            ratios = [f"{min(seconds[name]) / base:.2f}" if name in seconds else "" for name in MODULES]
            yield [environment, checker, f"{base:.2f} s", *ratios]


def _cold_check(checker: str, python: Path, modules: str, annotation: str) -> float:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "pyrefly.toml").touch()
        (folder / "user.py").write_text(f"import {modules}\nx: {annotation} = 'obs'\n")
        start = time.perf_counter()
        check(checker, folder, ["user.py"], python, cache=folder / "cache")
        return time.perf_counter() - start
