from collections import OrderedDict
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

from rl_typing import Nested, TensorStructType, TensorType, is_tensor


def leaves(struct: TensorStructType) -> list[TensorType]:
    if is_tensor(struct):
        return [struct]
    parts = struct.values() if isinstance(struct, Mapping) else struct
    return [leaf for part in parts for leaf in leaves(part)]


def total(struct: Nested[int]) -> int:
    if isinstance(struct, int):
        return assert_type(struct, int)
    if isinstance(struct, Mapping):
        return sum(total(part) for part in struct.values())
    return sum(total(struct[position]) for position in range(len(struct)))


def bare(struct: Nested) -> TensorStructType:
    return struct


def use(obs: NDArray[np.uint8], frames: list[NDArray[np.uint8]], by_name: dict[str, list[NDArray[np.uint8]]]) -> None:
    assert len(leaves(obs)) == len(leaves(frames)) == len(leaves(by_name)) == len(leaves(bare(obs))) == 1
    assert len(leaves({"image": obs, "state": (obs, [obs, {"deep": [[obs], frames]}])})) == 5
    assert len(leaves([obs, np.zeros(1)])) == 2
    assert len(leaves(OrderedDict(image=obs))) == 1
    assert leaves([]) == leaves({}) == leaves(()) == []


pixels = np.zeros(1, np.uint8)
use(pixels, [pixels], {"camera": [pixels]})
assert total({"a": [1, (2, 3)], "b": 4}) == 10


def count_leaves(value: Nested[int]) -> int:
    if isinstance(value, int):
        return 1
    if isinstance(value, Mapping):
        return sum(count_leaves(part) for part in value.values())
    return sum(count_leaves(part) for part in value)


def by_agent(numbered: dict[int, NDArray[np.float32]], paired: dict[tuple[str, int], TensorType]) -> TensorStructType:
    return {"numbered": numbered, "paired": paired}


assert count_leaves({0: [1, 2], ("red", 1): (3,)}) == 3
