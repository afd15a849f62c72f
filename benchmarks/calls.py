"""What the guards, seeds, steps and schedules cost at run time."""

import json
import subprocess
import time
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
    """Yield a table of the time for a list of a million seeds, and for one, beside NumPy's fastest ways."""
    scope: dict[str, object] = {"derive_seed": derive_seed, "derive_seeds": derive_seeds, "random": np.random}
    many = {
        "derive_seeds(0, 10**6)": "yes",
        "random.default_rng(0).choice(2**31 - 2, 10**6, replace=False).tolist()": "yes",
        "random.SeedSequence(0).generate_state(10**6).tolist()": "no",
        "random.default_rng(0).integers(2**31 - 2, size=10**6).tolist()": "no",
    }
    one = {"derive_seed(0, vector_idx=5)": "yes", "int(random.SeedSequence([0, 5]).generate_state(1)[0])": "no"}
    yield ["Call", "Never repeats", "Time per seed", "Ratio to ours"]
    for calls, count, number in ((many, 10**6, 1), (one, 1, 5000)):
        times = nanoseconds(*calls, scope=scope, number=number)
        for (call, distinct), each in zip(calls.items(), times, strict=True):
            yield [f"`{call}`", distinct, f"{each / count:,.0f} ns", f"{each / times[0]:.2f}"]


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
    times = nanoseconds("o, r, a, b, i = built_in; float(r)", "as_step(built_in)", "as_step(scalars)", scope=scope)
    yield ["Call", "Time", "Share of a step"]
    names = [
        "CartPole's `step`",
        "Unpacking, and `float(reward)`",
        "`as_step` on its result",
        "`as_step` on three NumPy scalars",
    ]
    for name, each in zip(names, [best, *times], strict=True):
        yield [name, f"{each:,.0f} ns", f"{each / best:.2f}"]


def schedules() -> Iterator[list[str]]:
    """Yield a table of the time of a lookup by the number of pairs, beside `np.interp` on arrays made beforehand."""
    yield ["Pairs", "`as_schedule`", "`float(np.interp(...))`", "Ratio to ours"]
    for size in (2, 1000):
        pairs = np.array([(2.0 * t, t) for t in range(size)])
        scope = {"ours": as_schedule(pairs), "interp": np.interp, "at": pairs[:, 0].copy(), "to": pairs[:, 1].copy()}
        ours, theirs = nanoseconds(f"ours({size - 1})", f"float(interp({size - 1}, at, to))", scope=scope)
        yield [f"{size:,}", f"{ours:.0f} ns", f"{theirs:.0f} ns", f"{theirs / ours:.2f}"]
