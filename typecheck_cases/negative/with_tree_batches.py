from types import MappingProxyType

import numpy as np
import tree
from numpy.typing import NDArray

from rl_typing import ReplayBatch, RolloutBatch

Floats = NDArray[np.float32]


def size(array: Floats) -> int:
    return array.size


def flat(rollout: RolloutBatch[Floats], replay: ReplayBatch[Floats]) -> None:
    tree.map_structure(size, rollout)["advantage"]  # type: ignore[typeddict-item]  # pyright: ignore[reportGeneralTypeIssues]  # pyrefly: ignore[bad-typed-dict-key]  # ty: ignore[invalid-typed-dict-key]
    tree.map_structure(size, replay)["rewards"].shape  # type: ignore[attr-defined]  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]  # pyrefly: ignore[missing-attribute]  # ty: ignore[missing-attribute]


def frozen(arrays: MappingProxyType[str, Floats]) -> None:
    tree.map_structure(size, arrays)["obs"] = 1  # type: ignore[index]  # pyright: ignore[reportIndexIssue]  # pyrefly: ignore[unsupported-operation]  # ty: ignore[invalid-assignment]
