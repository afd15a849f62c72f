"""dm-tree rebuilds each container in its own class."""

from collections import UserDict
from collections.abc import Mapping, MutableMapping
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np
import tree
from numpy.typing import NDArray
from typing_extensions import assert_type

from rl_typing import Transition

Floats = NDArray[np.float32]


class Pair(NamedTuple):
    obs: Floats
    action: Floats


def size(array: Floats) -> int:
    return array.size


def named(pair: Pair, transition: Transition[Floats, int]) -> None:
    assert tree.map_structure(size, pair).obs == tree.map_structure(np.add, pair, pair).action.size == 2
    assert tree.map_structure(np.asarray, transition).reward.shape == ()
    assert tree.unflatten_as(pair, [1, 2]).action == 2


def no_dicts(frozen: MappingProxyType[str, Floats], own: UserDict[str, Floats]) -> None:
    assert type(assert_type(tree.map_structure(size, frozen), MappingProxyType[str, int])) is MappingProxyType
    assert type(assert_type(tree.map_structure(size, own), MutableMapping[str, Any])) is UserDict
    assert type(assert_type(tree.unflatten_as(frozen, [1]), Mapping[str, Any])) is MappingProxyType


def run(x: Floats) -> None:
    named(Pair(x, x), Transition(x, 0, 1.0, x, False, False))
    no_dicts(MappingProxyType({"obs": x}), UserDict(obs=x))


run(np.ones(2, np.float32))
