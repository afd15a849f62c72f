"""Gymnasium spaces of every kind, nested at random."""

from copy import deepcopy

import numpy as np
from gymnasium import spaces
from hypothesis import strategies

LEAVES = [
    *(spaces.Box(0, 1, shape, dtype) for shape in [(), (2,), (2, 3)] for dtype in (np.float32, np.int64, np.uint8)),
    spaces.Box(0, 1, (), bool),
    spaces.Discrete(99),
    spaces.Discrete(3, start=-1),
    spaces.MultiBinary(2),
    spaces.MultiDiscrete([3, 4]),
    *[spaces.Text(5)] * 4,
    *[spaces.Graph(spaces.Box(0, 1), None)] * 2,
]


def _containers(inner):
    parts = strategies.lists(inner, min_size=1, max_size=3)
    return strategies.one_of(
        parts.map(spaces.Tuple),
        parts.map(spaces.OneOf),
        parts.map(lambda found: spaces.Dict(dict(zip("abc", found, strict=False)))),
        inner.map(spaces.Sequence),
        inner.map(lambda feature: spaces.Sequence(feature, stack=True)),
    )


def nested_spaces():
    return strategies.recursive(strategies.sampled_from(LEAVES).map(deepcopy), _containers, max_leaves=5)
