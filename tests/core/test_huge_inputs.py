"""However large a bad value is, the error is ours and is short."""

import numpy as np
import pytest

from rl_typing import (
    as_device,
    as_schedule,
    as_seed,
    as_step,
    check_batch,
    derive_seed,
    derive_seeds,
    draw_seeds,
    rllib,
)

HUGE, TEXT = 10**5000, "x" * 10**6
WIDE = [[[[["text" * 20] * 9] * 9] * 9] * 9] * 9
CALLS = {
    "seed is outside": lambda: as_seed(HUGE),
    "seed about -10": lambda: as_seed(-HUGE),
    "seed must be an int": lambda: as_seed(WIDE),
    "seed must not be negative": lambda: derive_seed(-HUGE),
    "worker_idx about": lambda: derive_seed(0, worker_idx=HUGE),
    "past the capacity": lambda: derive_seeds(0, HUGE),
    "too many seeds": lambda: draw_seeds(np.random.default_rng(0), 10**8),
    "stream must be": lambda: derive_seed(0, stream=TEXT),
    "vector_idx must not": lambda: rllib.update_env_seed(None, 0, 0, -HUGE),
    "would wrap round": lambda: as_device(HUGE),
    "negative index": lambda: as_device(-HUGE),
    "1000000 characters": lambda: as_device(TEXT),
    "1000005 characters": lambda: as_device("cuda:" + "0" * 10**6),
    "constant schedule must be": lambda: as_schedule(HUGE),
    "its timestep must be": lambda: as_schedule([(0, 1), (HUGE, TEXT)]),
    "timestep must not be negative": lambda: as_schedule(1)(-HUGE),
    "reward must be": lambda: as_step((0, TEXT, False, False, {})),
    "has no shape": lambda: check_batch({TEXT: HUGE}),
}


@pytest.mark.parametrize("cause", CALLS)
def test_the_error_is_short_and_gives_the_cause(cause):
    with pytest.raises((TypeError, ValueError), match=cause.replace("seed is", "seed .* is")) as caught:
        CALLS[cause]()
    assert len(str(caught.value)) < 400
