"""Timing of short calls."""

import timeit


def nanoseconds(*statements: str, scope: dict[str, object], number: int = 50_000) -> list[float]:
    """Return each statement's best time per call. They take turns, so that the machine's drift falls on all alike."""
    timers = [timeit.Timer(statement, globals=scope) for statement in statements]
    rounds = [[timer.timeit(number) / number * 1e9 for timer in timers] for _ in range(15)]
    return [min(times) for times in zip(*rounds, strict=True)]
