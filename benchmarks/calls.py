"""What the guards, seeds, steps and schedules cost at run time."""

import json
import subprocess
import time
import tracemalloc
from collections.abc import Iterator
from pathlib import Path

import gymnasium as gym
import numpy as np
from timing import nanoseconds

from rl_typing import as_schedule, as_step, derive_seed, derive_seeds


def guards(pythons: dict[str, Path]) -> Iterator[list[str]]:
    """Yield a table of `is_tensor` beside a function that calls `isinstance` on the real classes."""
    yield ["Installed", "Value", "`isinstance`", "`is_tensor`", "Ratio"]
    for environment, python in pythons.items():
        output = subprocess.run([python, Path(__file__).with_name("guards.py")], check=True, capture_output=True).stdout
        for value, (plain, ours) in json.loads(output).items():
            yield [environment, value, f"{plain:.0f} ns", f"{ours:.0f} ns", f"{ours / plain:.1f}"]


def seeds() -> Iterator[list[str]]:
    """Yield a table of time and memory per seed, and of the speed-up over NumPy's way to make many."""
    start = time.perf_counter()
    np.random.SeedSequence(0).spawn(10**6)
    spawn = (time.perf_counter() - start) * 1e3
    yield ["Call", "Time per seed", "Peak memory per seed", "Times faster than `spawn`"]
    yield ["`SeedSequence(0).spawn(10**6)`", f"{spawn:,.0f} ns", "", "1"]
    scope: dict[str, object] = {"derive_seed": derive_seed, "derive_seeds": derive_seeds}
    for power in (5, 6, 7):
        call = f"derive_seeds(0, 10**{power})"
        each = nanoseconds(call, scope=scope, number=1)[0] / 10**power
        tracemalloc.start()
        derive_seeds(0, 10**power)
        peak = tracemalloc.get_traced_memory()[1] / 10**power
        tracemalloc.stop()
        yield [f"`{call}`", f"{each:.0f} ns", f"{peak:.0f} bytes", f"{spawn / each:.0f}"]
    (one,) = nanoseconds("derive_seed(0, vector_idx=5)", scope=scope, number=5000)
    yield ["`derive_seed(0, vector_idx=5)`", f"{one:,.0f} ns", "", f"{spawn / one:.1f}"]


def steps() -> Iterator[list[str]]:
    """Yield a table of `as_step` beside the CartPole step that it would follow."""
    env = gym.make("CartPole-v1")
    env.reset(seed=0)
    best = float("inf")
    for _ in range(5000):
        env.reset()
        # Five steps from a reset never end the episode, so no reset is timed.
        start = time.perf_counter_ns()
        results = [env.step(action) for action in (0, 1, 0, 1, 0)]
        best = min(best, (time.perf_counter_ns() - start) / len(results))
    obs, _, _, _, info = results[0]
    scope = {"as_step": as_step, "built_in": results[0], "scalars": (obs, np.float32(1), np.True_, np.False_, info)}
    times = nanoseconds("as_step(built_in)", "as_step(scalars)", scope=scope)
    yield ["Call", "Time", "Share of a step"]
    names = ["CartPole's `step`", "`as_step` on its result", "`as_step` on three NumPy scalars"]
    for name, each in zip(names, [best, *times], strict=True):
        yield [name, f"{each:,.0f} ns", f"{each / best:.2f}"]


def schedules() -> Iterator[list[str]]:
    """Yield a table of the time of a lookup by the number of pairs."""
    sizes = [10, 1000, 100_000]
    scope: dict[str, object] = {f"of_{size}": as_schedule([(2 * t, t) for t in range(size)]) for size in sizes}
    times = nanoseconds(*(f"of_{size}({size + 1})" for size in sizes), scope=scope)
    yield ["Pairs", "Lookup", "Ratio"]
    for size, each in zip(sizes, times, strict=True):
        yield [f"{size:,}", f"{each:.0f} ns", f"{each / times[0]:.2f}"]
