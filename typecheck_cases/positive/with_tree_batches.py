import numpy as np
import tree
import tree.sequence
from numpy.typing import NDArray
from typing_extensions import assert_type

from rl_typing import ReplayBatch, RolloutBatch

Floats = NDArray[np.float32]


def size(array: Floats) -> int:
    return array.size


def stack(*arrays: Floats) -> Floats:
    return np.stack(arrays)


def flat(rollout: RolloutBatch[Floats], replay: ReplayBatch[Floats]) -> None:
    assert assert_type(tree.map_structure(size, rollout), RolloutBatch[int])["advantages"] == 2
    assert assert_type(tree.map_structure(size, replay), ReplayBatch[int])["rewards"] == 2
    assert assert_type(tree.map_structure(stack, replay, replay), ReplayBatch[Floats])["obs"].shape == (2, 2)
    assert len(assert_type(tree.flatten(rollout), list[Floats])) == 6
    head: ReplayBatch[Floats] = tree.map_structure(lambda column: column[:1], replay)
    assert len(head["obs"]) == 1


def deep(replay: ReplayBatch[Floats, dict[str, Floats]]) -> None:
    assert tree.map_structure(size, replay)["obs"]["image"] == 2


def run(x: Floats) -> None:
    flat(
        {"obs": x, "actions": x, "action_logp": x, "vf_preds": x, "advantages": x, "value_targets": x},
        {"obs": x, "actions": x, "rewards": x, "new_obs": x, "terminateds": x},
    )
    deep({"obs": {"image": x}, "actions": x, "rewards": x, "new_obs": {"image": x}, "terminateds": x})


run(np.ones(2, np.float32))


def minibatch(batch: RolloutBatch[NDArray[np.float32]], rows: NDArray[np.int64]) -> None:
    part = tree.map_structure(lambda column: column[rows], batch)
    print(part["advantages"].mean(), part["obs"].shape, tree.sequence.__name__)
