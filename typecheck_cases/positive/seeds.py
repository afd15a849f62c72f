import random

import numpy as np
from typing_extensions import assert_type

from rl_typing import MAX_SEED, Seed, SeedLike, as_seed, derive_seed, derive_seeds, draw_seeds


def checked(seed: SeedLike) -> Seed:
    return assert_type(as_seed(seed), Seed)


def optional(seed: int | None) -> list[int | None]:
    assert_type(derive_seed(seed), Seed | None)
    return list(derive_seeds(seed, 2))


random.Random(checked(np.int64(3)))
assert checked(MAX_SEED) + 1 == 2**31 - 2
assert assert_type(derive_seed(0, worker_idx=1, vector_idx=np.int64(2), stream="eval"), Seed) >= 0
assert assert_type(derive_seed(None), None) is None
assert len(assert_type(derive_seeds(np.uint32(0), 2), list[Seed])) == 2
assert assert_type(derive_seeds(None, 2), list[None]) == optional(None)
assert assert_type(draw_seeds(np.random.RandomState(0), 2), list[int]) != draw_seeds(np.random.default_rng(0), 2)
assert as_seed("7") == 7
