"""What the audit costs."""

import statistics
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
