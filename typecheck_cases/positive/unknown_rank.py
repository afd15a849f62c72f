"""Arrays whose rank a checker does not know. NumPy 2.2 types them so that they fit no rank."""

import numpy as np
from numpy.typing import NDArray

from rl_typing import DiscreteAction, Terminations


def act(action: DiscreteAction) -> int:
    return int(action)


def stored(flags: NDArray[np.bool_]) -> Terminations:
    return Terminations(flags)  # limit: NumPy 2.2


assert act(np.array(1)) == 1  # limit: NumPy 2.2
assert stored(np.array([True])).all()
