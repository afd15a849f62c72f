import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Graph, MultiBinary, Text

from rl_typing import SpaceSample, TensorStructType, rllib


def keep(sample: SpaceSample) -> None: ...
def rays(struct: rllib.TensorStructType) -> TensorStructType:
    return struct


for space in (Box(0, 1), Dict(a=Box(0, 1), b=Discrete(4))):
    keep(space.sample())
keep(np.int64(3))
keep(Text(3).sample())
keep(Graph(Box(0, 1), None).sample())
keep({"mask": MultiBinary(2).sample(), "more": (np.int64(1), {0: "text"})})

by_number = {0: np.zeros(1)}
assert rays({"image": np.zeros(1), "id": np.int64(1)}) is not None
rays((np.zeros(1), 3))
rays(by_number)
