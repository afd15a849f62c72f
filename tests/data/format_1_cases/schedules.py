from collections.abc import Callable
from typing import assert_type

import numpy as np

from rl_typing import LearningRateOrSchedule, Schedule, as_schedule


def start(schedule: Schedule) -> float:
    return assert_type(as_schedule(schedule), Callable[[int], float])(0)


def first_rate(rate: LearningRateOrSchedule) -> float:
    return as_schedule(rate)(0)


def first_timestep(rate: LearningRateOrSchedule) -> float:
    return 0 if isinstance(rate, int | float) else rate[0][0]


tuples: list[tuple[int, float]] = [(0, 1.0), (10, 0.0)]
rows: list[list[float]] = [[0, 1.0], [10, 0.0]]
whole: list[list[int]] = [[0, 1], [10, 0]]
spelled: list[list[str]] = [["0", "1"], ["1e6", "0"]]
assert start(1) == start(1.0) == start(tuples) == start(((0, 1), (5, 0))) == start(lambda step: 1 / (step + 1)) == 1
assert first_rate(1.0) == first_rate(tuples) == first_rate(rows) == first_rate(whole) == 1
assert first_rate([[0, 1.0], [1e6, 1e-5]]) == first_rate([(0, 1.0), (1e6, 1e-5)]) == 1
assert first_timestep(rows) == 0
assert as_schedule("1")(0) == as_schedule(spelled)(0) == as_schedule([[0, "1"], ["1e6", 0.5]])(0) == 1
assert as_schedule(np.float32(1))(0) == as_schedule(np.array(rows))(0) == 1
