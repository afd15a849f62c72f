import pickle
from collections import namedtuple
from types import MappingProxyType
from typing import Annotated, Any, Literal, TypedDict, TypeVar

import numpy as np
import pytest
from numpy.typing import NDArray

from rl_typing import Metrics, Nested, Seed, SpaceSample, TensorStructType, TensorType

T = TypeVar("T")
ARRAY = np.zeros(1)


def buried(leaf, depth):
    for level in range(depth):
        leaf = [{"a": leaf}, (leaf,), [leaf]][level % 3]
    return leaf


def test_names_are_short():
    names = [repr(hint).removeprefix("rl_typing.nested.") for hint in (Nested, TensorStructType, Nested[int | str])]
    assert names == ["Nested", "Nested[TensorType]", "Nested[int | str]"]
    assert len(repr(Metrics)) < 130


@pytest.mark.parametrize("depth", [0, 1, 4, 50])
@pytest.mark.parametrize("hint", [Nested, TensorStructType, Nested[NDArray[np.float64]], SpaceSample])
def test_a_leaf_is_checked_at_any_depth(hint, depth):
    assert isinstance(buried(ARRAY, depth), hint)
    assert not isinstance(buried(None, depth), hint)


@pytest.mark.parametrize(
    ("leaf", "good", "bad"),
    [
        (float, 1, "1"),
        (str, "text", b"text"),
        (Seed, 1, 0.5),
        (Literal["a", 1], "a", True),
        (Annotated[int | None, "note"], None, ARRAY),
        (TypedDict("Row", {"a": int}), {"a": 1}, 1),
    ],
)
def test_each_kind_of_hint_can_be_the_leaf(leaf, good, bad):
    pair = namedtuple("Pair", "first second")
    assert isinstance(MappingProxyType({"x": pair(good, [good])}), Nested[leaf]) is True
    assert isinstance([good, (bad,)], Nested[leaf]) is False


@pytest.mark.parametrize("hint", [TensorStructType, SpaceSample])
def test_keys_may_have_any_type(hint):
    assert isinstance({"a": {0: ARRAY, ("red", 1): ARRAY}}, hint)
    assert hint.fault({"a": {0: None}}).startswith("value['a'][0] is None")


def test_a_value_that_contains_itself_is_refused():
    value = {"a": [ARRAY]}
    value["a"] += [value, value]
    assert not isinstance(value, TensorStructType)
    assert TensorStructType.fault(value) == "value contains itself: value['a'][1] is value"
    shared = [ARRAY]
    assert isinstance([shared, shared], TensorStructType)


def test_a_users_generic_alias_over_nested_can_be_filled_in():
    assert Nested[T][int] is Nested[int]
    assert dict[str, Nested[T]][TensorType] == dict[str, TensorStructType]
    assert (Nested[list[T]] | None)[int] == Nested[list[int]] | None


@pytest.mark.parametrize("hint", [Nested, Nested[int], Nested[Any], Nested[T], Metrics, SpaceSample])
def test_each_form_survives_pickle(hint):
    assert pickle.loads(pickle.dumps(hint)) == hint


@pytest.mark.parametrize("leaf", [np.array, np, len, 3, ARRAY.dtype, lambda: 0])
def test_what_is_no_type_is_refused_as_the_leaf(leaf):
    with pytest.raises(TypeError, match=r"is a (function|value), not a type"):
        Nested[leaf]
