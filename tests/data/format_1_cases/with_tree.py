from collections.abc import Mapping, Sequence
from typing import Any, SupportsFloat, TypedDict, assert_type

import numpy as np
import torch
import tree
from numpy.typing import NDArray

from rl_typing import Batch, Metrics, Nested, TensorStructType, TensorType, Transition

Floats = NDArray[np.float32]
Path = tuple[Any, ...]


class Observation(TypedDict):
    image: Floats
    state: tuple[Floats, Floats]


class Weighted(Batch[Floats]):
    weights: Floats


class Crate:
    size = 2


def size(array: Floats) -> int:
    return array.size


def axes(tensor: TensorType) -> int:
    return len(tensor.shape)


def crate_size(crate: Crate) -> int:
    return crate.size


def both(first: Floats, second: Floats) -> int:
    return first.size + second.size


def stack(*arrays: Floats) -> Floats:
    return np.stack(arrays)


def halve(number: SupportsFloat) -> float:
    return float(number) / 2


def depth(path: Path, leaf: object) -> int:
    return len(path)


def total(numbers: Nested[int]) -> int:
    return sum(tree.flatten(numbers))


def flat(array: Floats, arrays: dict[str, Floats], read_only: Mapping[int, Floats]) -> None:
    assert assert_type(tree.map_structure(size, arrays), dict[str, int]) == {"obs": 2}
    assert assert_type(tree.map_structure(lambda leaf: leaf.size, arrays), dict[str, int]) == {"obs": 2}
    assert assert_type(tree.map_structure(size, read_only), dict[int, int]) == {0: 2}
    assert assert_type(tree.map_structure(size, [array]), list[int]) == [2]
    assert assert_type(tree.map_structure(size, (array,)), tuple[int, ...]) == (2,)
    assert assert_type(tree.map_structure(size, array), int) == 2
    assert assert_type(tree.map_structure(both, arrays, arrays), dict[str, int]) == {"obs": 4}
    assert assert_type(tree.map_structure(stack, arrays, arrays, arrays), dict[str, Floats])["obs"].shape == (3, 2)
    tensors = assert_type(tree.map_structure(torch.as_tensor, arrays), dict[str, torch.Tensor])
    assert_type(tree.map_structure(lambda leaf: leaf[:1].to("cpu"), tensors), dict[str, torch.Tensor])
    assert_type(tree.flatten(arrays), list[Floats])
    assert assert_type(tree.flatten_with_path(tensors), list[tuple[Path, torch.Tensor]])[0][0] == ("obs",)
    assert assert_type(tree.unflatten_as(tensors, [b"x"]), dict[str, bytes]) == {"obs": b"x"}
    assert assert_type(tree.map_structure_with_path(depth, tensors), dict[str, int]) == {"obs": 1}


def batches(batch: Batch[Floats], weighted: Weighted, nested: Batch[Nested[Floats]]) -> Batch[Floats]:
    assert assert_type(tree.map_structure(size, batch), Batch[int]) == {"obs": 2, "actions": 2}
    assert assert_type(tree.map_structure(both, batch, batch), Batch[int])["obs"] == 4
    tensors: Batch[torch.Tensor] = tree.map_structure(torch.as_tensor, batch)
    assert tensors["obs"].shape == (2,)
    assert_type(tree.flatten(batch), list[Floats])
    assert tree.map_structure(size, weighted)["obs"] == total(tree.map_structure(size, nested)["obs"]) == 2
    assert total(tree.map_structure(size, [batch])) == 4
    assert tree.map_structure(stack, *[batch, batch])["obs"].shape == (2, 2)
    head: Batch[Floats] = tree.map_structure(lambda column: column[:1], batch)
    return head


def deep(array: Floats, inner: dict[str, dict[int, Floats]], nested: Nested[Floats], struct: TensorStructType) -> None:
    assert total(tree.map_structure(size, inner)["obs"]) == 2
    assert total(tree.map_structure(lambda leaf: leaf.size, inner)) == 2
    assert total(tree.map_structure(size, nested)) == 2
    assert total(tree.map_structure(lambda leaf: leaf.size, nested)) == 2
    assert total(tree.map_structure(axes, struct)) == 1
    by_name: dict[str, TensorStructType] = {"obs": struct}
    assert total(tree.map_structure(axes, by_name)["obs"]) == 1
    assert total(tree.map_structure(size, {"image": array, "state": (array, [array])})) == 6
    assert total(tree.map_structure(both, nested, nested)) == 4
    assert_type(tree.flatten(inner), list[Floats])
    assert [size(leaf) for leaf in tree.flatten(nested)] == [2]
    assert [axes(leaf) for leaf in tree.flatten(struct)] == [1]


def to_torch(struct: TensorStructType) -> Nested[torch.Tensor]:
    def convert(leaf: TensorType) -> torch.Tensor:
        return torch.as_tensor(leaf)

    return tree.map_structure(convert, struct)


def to_cpu(tensors: Nested[torch.Tensor]) -> Nested[torch.Tensor]:
    return tree.map_structure(lambda leaf: leaf.to("cpu"), tensors)


def other_leaves(crates: dict[str, Crate], loose: dict[str, Any], metrics: Metrics, counts: list[int]) -> Metrics:
    assert assert_type(tree.map_structure(crate_size, crates), dict[str, int]) == {"obs": 2}
    assert assert_type(tree.map_structure(hex, counts), list[str]) == ["0x1"]
    assert assert_type(tree.flatten(counts), list[int]) == [1]
    assert tree.map_structure(size, loose)["obs"] == 2
    return tree.map_structure(halve, metrics)


def mixed(crates: Nested[Crate]) -> int:
    return total(tree.map_structure(crate_size, crates))


def other_branches(record: Observation, steps: Sequence[Floats]) -> None:
    assert tree.map_structure(size, record)["image"] == total(tree.map_structure(size, steps)) == 2
    assert len(tree.flatten(record)) == 3
    assert len(tree.flatten(Transition(steps[0], 0, 1.0, steps[0], True, False))) == 6


def without_leaf_types(pairs: dict[str, list[int]], shallow: dict[str, None]) -> None:
    tree.assert_same_structure(pairs, pairs, check_types=False)
    assert assert_type(tree.is_nested(pairs), bool)
    assert tree.flatten_up_to(shallow, pairs) == [[1, 2]]
    assert tree.flatten_with_path_up_to(shallow, pairs) == [(("a",), [1, 2])]
    assert tree.map_structure_up_to(shallow, len, pairs) == {"a": 2}
    assert tree.map_structure_with_path_up_to(shallow, depth, pairs) == {"a": 1}
    assert tree.map_structure_with_path(depth, pairs) == {"a": [2, 2]}
    assert tree.traverse(lambda part: tree.MAP_TO_NONE if part == 1 else None, pairs) == {"a": [None, 2]}
    assert tree.traverse_with_path(lambda path, part: 0 if path else None, pairs) == {"a": 0}


x = np.ones(2, np.float32)
flat(x, {"obs": x}, {0: x})
batches({"obs": x, "actions": x}, {"obs": x, "actions": x, "weights": x}, {"obs": [x], "actions": x})
deep(x, {"obs": {0: x}}, {"obs": [x]}, (x,))
other_leaves({"obs": Crate()}, {"obs": x}, {"loss": 1, "eval": {"return": np.float32(2)}}, [1])
other_branches({"image": x, "state": (x, x)}, [x])
assert len(tree.flatten(to_cpu(to_torch({"obs": [x, x]})))) == 2
assert mixed({"a": Crate(), "b": [Crate()]}) == 4
without_leaf_types({"a": [1, 2]}, {"a": None})
