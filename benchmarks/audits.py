"""What the audit costs."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import nullcontext

from checkers import ROOT
from planted import run_script

from rl_typing.audit import audited

# The short runs are all start, where the audit looks at every update.
RUNS = [
    ("PPO", "ppo", "--updates=2"),
    ("PPO", "ppo", "--updates=12"),
    ("DQN", "dqn", "--steps=1000"),
    ("DQN", "dqn", "--steps=5000"),
    ("SAC", "sac", "--steps=500"),
    ("SAC", "sac", "--steps=1200"),
]
ROUNDS = 7
PEAK_MEMORY = """
import contextlib, pathlib, runpy, sys
from rl_typing.audit import audited
is_audited, *sys.argv = sys.argv[1:]
with audited() if is_audited else contextlib.nullcontext():
    runpy.run_path(sys.argv[0], run_name="__main__")
# Not `getrusage`, whose peak starts at the size of the parent process.
print(pathlib.Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
"""
LONG_RUNS = [
    ("PPO", "examples/ppo.py", "--updates=60"),
    ("DQN", "examples/dqn.py", "--steps=20000"),
    ("SAC", "examples/sac.py", "--steps=2000"),
    ("An image decoder", "benchmarks/cases/decoder.py", ""),
]


def cost() -> Iterator[list[str]]:
    """Yield a table of the examples' time with and without the audit, the imports aside."""

    def seconds(script: str, arguments: str, audit: bool) -> float:
        start = time.perf_counter()
        with audited() if audit else nullcontext():
            run_script(ROOT / "examples" / f"{script}.py", arguments)
        return time.perf_counter() - start

    yield ["Script", "Run", "Plain", "Audited"]
    for name, script, arguments in RUNS:
        seconds(script, arguments, True)
        pairs = [(seconds(script, arguments, False), seconds(script, arguments, True)) for _ in range(ROUNDS)]
        ratio = statistics.median(watched / plain for plain, watched in pairs)
        yield [name, f"`{arguments}`", f"{statistics.median(plain for plain, _ in pairs):.2f} s", f"{ratio:.2f}"]


def memory() -> Iterator[list[str]]:
    """Yield a table of the peak memory of whole processes, with and without the audit."""

    def megabytes(script: str, arguments: str, audit: bool) -> float:
        command = [sys.executable, "-c", PEAK_MEMORY, "yes" * audit, str(ROOT / script), *arguments.split()]
        kibibytes = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()[-1]
        return int(kibibytes) * 1024 / 1e6

    yield ["Script", "Run", "Plain", "The audit adds"]
    for name, script, arguments in LONG_RUNS:
        plain, watched = (megabytes(script, arguments, audit) for audit in (False, True))
        yield [name, arguments and f"`{arguments}`", f"{plain:.0f} MB", f"{watched - plain:.0f} MB"]
