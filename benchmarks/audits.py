"""What the audit costs."""

import os
import statistics
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from importlib import import_module
from io import BytesIO
from operator import truediv
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from checkers import ROOT
from planted import run_script

from rl_typing.audit import audited

Block = Callable[[], AbstractContextManager[object]]

OTHER_NAME = "other_rl_typing"
# The short runs are all start, where the audit looks at every update.
RUNS = [
    ("PPO", "ppo", "--updates=2"),
    ("PPO", "ppo", "--updates=12"),
    ("DQN", "dqn", "--steps=1000"),
    ("DQN", "dqn", "--steps=5000"),
    ("SAC", "sac", "--steps=500"),
    ("SAC", "sac", "--steps=1200"),
]
# On a shared machine one round may differ from the next by a fifth. A short run gets as many as fit into this time.
LEAST_ROUNDS, LEAST_SECONDS = 21, 60
# By default glibc keeps some large blocks that were freed, so a peak varies by tens of MB from run to run.
STEADY_MALLOC = {"MALLOC_MMAP_THRESHOLD_": "131072"}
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
    ("DQN with 4,672 actions", "benchmarks/cases/many_actions.py", ""),
]


def cost(beside: str | None = None) -> Iterator[list[str]]:
    """Yield a table of the examples' time with and without the audit, and with that of another commit."""
    with ExitStack() as stack:
        blocks: dict[str, Block] = {"Plain": nullcontext, "Audited": audited}
        if beside:
            blocks[f"Audited at {beside}"] = stack.enter_context(audit_at(beside))
        yield ["Script", "Run", *blocks]
        for name, script, arguments in RUNS:
            plain, *watched = take_turns(list(blocks.values()), script, arguments)
            ratios = [statistics.median(map(truediv, each, plain)) for each in watched]
            yield [name, f"`{arguments}`", f"{statistics.median(plain):.2f} s", *(f"{ratio:.2f}" for ratio in ratios)]


def take_turns(blocks: list[Block], script: str, arguments: str) -> list[list[float]]:
    """Return the seconds that an example takes inside each block, in each round."""

    def seconds(block: Block) -> float:
        start = time.perf_counter()
        with block():
            run_script(ROOT / "examples" / f"{script}.py", arguments)
        return time.perf_counter() - start

    for block in blocks:
        seconds(block)  # The first run has the imports in it.
    times: dict[Block, list[float]] = {block: [] for block in blocks}
    order, end = deque(blocks), time.monotonic() + LEAST_SECONDS
    while len(times[blocks[0]]) < LEAST_ROUNDS or time.monotonic() < end:
        for block in order:
            times[block].append(seconds(block))
        order.rotate()  # A run collects some of the garbage of the one before it.
    return list(times.values())


@contextmanager
def audit_at(commit: str) -> Iterator[Block]:
    """Import the package as it was at a commit, under another name, and give its `audited`."""
    command = ["git", "archive", "--format=zip", f"--prefix={OTHER_NAME}/", f"{commit}:rl_typing"]
    archive = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    with TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive)).extractall(folder)
        sys.path.append(folder)
        yield import_module(f"{OTHER_NAME}.audit").audited


def memory() -> Iterator[list[str]]:
    """Yield a table of the peak memory of whole processes, with and without the audit."""

    def megabytes(script: str, arguments: str, audit: bool) -> float:
        command = [sys.executable, "-c", PEAK_MEMORY, "yes" * audit, str(ROOT / script), *arguments.split()]
        kibibytes = subprocess.check_output(command, env=os.environ | STEADY_MALLOC, text=True).split()[-1]
        return int(kibibytes) * 1024 / 1e6

    yield ["Script", "Run", "Plain", "The audit adds"]
    for name, script, arguments in LONG_RUNS:
        plain, watched = (megabytes(script, arguments, audit) for audit in (False, True))
        yield [name, arguments and f"`{arguments}`", f"{plain:.0f} MB", f"{watched - plain:.0f} MB"]
