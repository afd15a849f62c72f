"""Types for dm-tree, which walks nested mappings, sequences, named tuples and attrs classes."""

# A flat dict is also a tree, so precise overloads must overlap the general ones that follow them.
# mypy: disable-error-code="overload-overlap"

from collections import ChainMap, UserDict
from collections.abc import Callable, Hashable, Mapping, MutableMapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Concatenate, Final, Protocol, TypeAlias, TypedDict, overload

import numpy as np
from typing_extensions import TypeVar, deprecated

from rl_typing import Batch, ReplayBatch, RolloutBatch, TensorType
from rl_typing.nested import ListOf

__all__ = [
    "MAP_TO_NONE",
    "assert_same_structure",
    "flatten",
    "flatten_up_to",
    "flatten_with_path",
    "flatten_with_path_up_to",
    "is_nested",
    "map_structure",
    "map_structure_up_to",
    "map_structure_with_path",
    "map_structure_with_path_up_to",
    "traverse",
    "unflatten_as",
]

__version__: str

K = TypeVar("K")
V = TypeVar("V")
StructureKV: TypeAlias = V | Mapping[K, StructureKV[K, V]] | Sequence[StructureKV[K, V]]
Structure: TypeAlias = StructureKV[str, V]

class _HasArray(Protocol):
    def __array__(self) -> object: ...

class _AnyTypedDict(TypedDict): ...

class _Attrs(Protocol):
    __attrs_attrs__: ClassVar[Any]

class _NamedTuple(Protocol):
    def _asdict(self) -> object: ...

_R = TypeVar("_R")
_Leaf = TypeVar("_Leaf", default=Any)
_Scalar = TypeVar("_Scalar", bound=complex | float | int | str | bytes | None)
_Tensor = TypeVar("_Tensor", bound=TensorType)
# For a function's argument. With a union for its bound, pyright would give a lambda's parameter the whole union.
_Array = TypeVar("_Array", bound=_HasArray, default=Any)
# With `_Array` for these two as well, ty takes a batch of dict observations for a flat one.
_ObsArray = TypeVar("_ObsArray", bound=_HasArray, default=Any)
_ActArray = TypeVar("_ActArray", bound=_HasArray, default=Any)

# Unlike `rl_typing.Nested`, a `_Tree` allows any sequence, as dm-tree does. A `_Result` passes as a `Nested`.
_Tree: TypeAlias = V | Mapping[Any, _Tree[V]] | Sequence[_Tree[V]] | ListOf[_Tree[V]]
_Result: TypeAlias = V | Mapping[Any, _Result[V]] | tuple[_Result[V], ...] | ListOf[_Result[V]]
# One level of a tree: ty cannot solve the type of a function's argument through a recursive alias.
_Branch: TypeAlias = Mapping[Any, object] | tuple[object, ...] | ListOf[object] | _Attrs
_Items: TypeAlias = Sequence[V] | ListOf[V]
_Level: TypeAlias = Mapping[Any, V | _Branch] | _Items[V | _Branch]
# dm-tree rebuilds a mapping in its own class, and these are no dicts.
_NoDict: TypeAlias = UserDict[K, V] | ChainMap[K, V]
_Path: TypeAlias = tuple[Any, ...]

MAP_TO_NONE: Final[object]
"""What a function given to `traverse` returns to put `None` in a place, since `None` itself means to carry on."""

def is_nested(structure: object) -> bool:
    """Tell whether dm-tree would look inside the value. Strings, bytes, sets and tensors are leaves."""

def assert_same_structure(a: object, b: object, check_types: bool = True) -> None:
    """Raise `ValueError` or `TypeError` unless the two are nested alike. The leaves are not compared."""

# A named tuple keeps its class, but not the types of its fields.
@overload
def map_structure(
    func: Callable[..., object], structure: _NamedTuple, /, *rest: object, check_types: bool = True
) -> Any:
    """Call `func` on each leaf, or on matching leaves of several structures, and nest the results alike."""

@overload
def map_structure(
    func: Callable[..., _R],
    structure: MappingProxyType[K, _HasArray | complex],
    /,
    *rest: object,
    check_types: bool = True,
) -> MappingProxyType[K, _R]: ...
@overload
def map_structure(
    func: Callable[..., _R], structure: MappingProxyType[K, object], /, *rest: object, check_types: bool = True
) -> MappingProxyType[K, _Result[_R]]: ...
@overload
def map_structure(
    func: Callable[..., object], structure: _NoDict[K, Any], /, *rest: object, check_types: bool = True
) -> MutableMapping[K, Any]: ...

# Batches come before mappings, which would lose their keys. A `Batch` also matches the overload for any TypedDict,
# and unless both take the same `func`, mypy gives `Any` for a lambda.
@overload
def map_structure(func: Callable[[Any], _R], structure: Batch[_Array], /, *, check_types: bool = True) -> Batch[_R]: ...
@overload
def map_structure(
    func: Callable[[Any], _R], structure: RolloutBatch[_Array, _ObsArray, _ActArray], /, *, check_types: bool = True
) -> RolloutBatch[_R]: ...
@overload
def map_structure(
    func: Callable[[Any], _R], structure: ReplayBatch[_Array, _ObsArray, _ActArray], /, *, check_types: bool = True
) -> ReplayBatch[_R]: ...

# Arrays come first and branches next, so that an inner dict is not taken for a leaf.
@overload
def map_structure(
    func: Callable[[_Array], _R], structure: Mapping[K, _Array], /, *, check_types: bool = True
) -> dict[K, _R]: ...
@overload
def map_structure(
    func: Callable[[_Array], _R], structure: list[_Array], /, *, check_types: bool = True
) -> list[_R]: ...
@overload
def map_structure(
    func: Callable[[_Array], _R], structure: tuple[_Array, ...], /, *, check_types: bool = True
) -> tuple[_R, ...]: ...
@overload
def map_structure(func: Callable[[_Array], _R], structure: _Array, /, *, check_types: bool = True) -> _R: ...
@overload
def map_structure(
    func: Callable[[Any], _R], structure: Mapping[K, _Branch], /, *, check_types: bool = True
) -> dict[K, _Result[_R]]: ...
@overload
def map_structure(
    func: Callable[[Any], _R], structure: _Items[_Branch], /, *, check_types: bool = True
) -> _Result[_R]: ...
@overload
def map_structure(
    func: Callable[[_Array], _R], structure: Mapping[K, _Array | _Branch], /, *, check_types: bool = True
) -> dict[K, _Result[_R]]: ...
@overload
def map_structure(
    func: Callable[[_Array], _R], structure: _Array | _Level[_Array], /, *, check_types: bool = True
) -> _Result[_R]: ...

# The fields of any other TypedDict, or of an attrs class, have no one type to check `func` against.
@overload
def map_structure(
    func: Callable[[Any], _R], structure: _AnyTypedDict | _Attrs, /, *, check_types: bool = True
) -> Any: ...

# Leaves of other types.
@overload
def map_structure(
    func: Callable[[_Leaf], _R], structure: Mapping[K, _Leaf], /, *, check_types: bool = True
) -> dict[K, _R]: ...
@overload
def map_structure(func: Callable[[_Leaf], _R], structure: list[_Leaf], /, *, check_types: bool = True) -> list[_R]: ...
@overload
def map_structure(
    func: Callable[[_Leaf], _R], structure: tuple[_Leaf, ...], /, *, check_types: bool = True
) -> tuple[_R, ...]: ...
@overload
def map_structure(
    func: Callable[[_Leaf], _R], structure: Mapping[K, _Leaf | _Branch], /, *, check_types: bool = True
) -> dict[K, _Result[_R]]: ...
@overload
def map_structure(
    func: Callable[[_Leaf], _R], structure: _Items[_Leaf | _Branch], /, *, check_types: bool = True
) -> _Result[_R]: ...

# mypy cannot solve the above for leaves of a union type, as in a `TensorStructType` or in `Metrics`.
@overload
def map_structure(
    func: Callable[[_Tensor], _R], structure: Mapping[K, _Tree[_Tensor]], /, *, check_types: bool = True
) -> dict[K, _Result[_R]]: ...
@overload
def map_structure(
    func: Callable[[_Tensor], _R], structure: _Tree[_Tensor], /, *, check_types: bool = True
) -> _Result[_R]: ...
@overload
def map_structure(
    func: Callable[[float], _R],
    structure: Mapping[K, float | np.number[Any] | np.bool_ | _Branch],
    /,
    *,
    check_types: bool = True,
) -> dict[K, _Result[_R]]: ...

# Anything else, such as a lone leaf, with `func` unchecked. Dicts, lists and NumPy arrays never get this far.
@overload
def map_structure(func: Callable[[Any], _R], structure: Hashable, /, *, check_types: bool = True) -> _Result[_R]: ...

# Several structures.
@overload
def map_structure(
    func: Callable[..., _R], first: Batch[_Array], second: object, /, *rest: object, check_types: bool = True
) -> Batch[_R]: ...
@overload
def map_structure(
    func: Callable[..., _R],
    first: RolloutBatch[_Array, _ObsArray, _ActArray],
    second: object,
    /,
    *rest: object,
    check_types: bool = True,
) -> RolloutBatch[_R]: ...
@overload
def map_structure(
    func: Callable[..., _R],
    first: ReplayBatch[_Array, _ObsArray, _ActArray],
    second: object,
    /,
    *rest: object,
    check_types: bool = True,
) -> ReplayBatch[_R]: ...
@overload
def map_structure(
    func: Callable[[_Array, _Array], _R],
    first: Mapping[K, _Array],
    second: Mapping[K, _Array],
    /,
    *,
    check_types: bool = True,
) -> dict[K, _R]: ...
@overload
def map_structure(
    func: Callable[..., _R],
    first: Mapping[K, _HasArray | complex],
    second: object,
    /,
    *rest: object,
    check_types: bool = True,
) -> dict[K, _R]: ...
@overload
def map_structure(
    func: Callable[..., object], first: object, second: object, *rest: object, check_types: bool = True
) -> Any: ...
@overload
def flatten(structure: _Tree[_Tensor]) -> list[_Tensor]:
    """Return the leaves in a list. A mapping's come in the order of its sorted keys."""

@overload
def flatten(structure: Batch[_Tensor]) -> list[_Tensor]: ...
@overload
def flatten(structure: RolloutBatch[_Tensor, _Tensor, _Tensor]) -> list[_Tensor]: ...
@overload
def flatten(structure: ReplayBatch[_Tensor, _Tensor, _Tensor]) -> list[_Tensor]: ...
@overload
def flatten(structure: _Tree[_Scalar]) -> list[_Scalar]: ...
@overload
def flatten(structure: object) -> list[Any]: ...
@overload
def flatten_with_path(structure: _Tree[_Tensor]) -> list[tuple[_Path, _Tensor]]:
    """Return `(path, leaf)` for each leaf. A path is the tuple of keys, indices and field names that leads to it."""

@overload
def flatten_with_path(structure: _Tree[_Scalar]) -> list[tuple[_Path, _Scalar]]: ...
@overload
def flatten_with_path(structure: object) -> list[tuple[_Path, Any]]: ...
@overload
def unflatten_as(
    structure: MappingProxyType[K, object] | _NoDict[K, Any], flat_sequence: Sequence[object]
) -> Mapping[K, Any]:
    """Nest a flat sequence like `structure`: the reverse of `flatten`."""

@overload
def unflatten_as(structure: Mapping[K, _HasArray | complex | None], flat_sequence: Sequence[V]) -> dict[K, V]: ...
@overload
def unflatten_as(structure: object, flat_sequence: Sequence[object]) -> Any: ...
@overload
def map_structure_with_path(
    func: Callable[Concatenate[_Path, ...], object], structure: MappingProxyType[K, object] | _NoDict[K, Any], /
) -> Mapping[K, Any]:
    """Like `map_structure`, but `func` takes the leaf's path first. dm-tree has deprecated `check_types` here."""

@overload
def map_structure_with_path(func: Callable[[_Path, _Array], _R], structure: Mapping[K, _Array], /) -> dict[K, _R]: ...
@overload
def map_structure_with_path(func: Callable[Concatenate[_Path, ...], object], *structures: object) -> Any: ...
@overload
@deprecated("dm-tree ignores check_types here, and logs a warning")
def map_structure_with_path(
    func: Callable[[_Path, _Array], _R], structure: Mapping[K, _Array], /, *, check_types: bool
) -> dict[K, _R]: ...
@overload
@deprecated("dm-tree ignores check_types here, and logs a warning")
def map_structure_with_path(
    func: Callable[Concatenate[_Path, ...], object], *structures: object, check_types: bool
) -> Any: ...

# What these hand on is decided by the value of a shallow structure or of a function's result, which no type tells.
def flatten_up_to(shallow_structure: object, input_structure: object, check_types: bool = True) -> list[Any]:
    """Flatten `input_structure` only as deep as `shallow_structure` goes."""

def flatten_with_path_up_to(
    shallow_structure: object, input_structure: object, check_types: bool = True
) -> list[tuple[_Path, Any]]:
    """Like `flatten_up_to`, with the path of each part."""

@overload
def map_structure_up_to(shallow_structure: object, func: Callable[..., object], *structures: object) -> Any:
    """Like `map_structure`, but only as deep as `shallow_structure` goes. `check_types` is deprecated."""

@overload
@deprecated("dm-tree ignores check_types here, and logs a warning")
def map_structure_up_to(
    shallow_structure: object, func: Callable[..., object], *structures: object, check_types: bool
) -> Any: ...
@overload
def map_structure_with_path_up_to(
    shallow_structure: object, func: Callable[Concatenate[_Path, ...], object], *structures: object
) -> Any:
    """Like `map_structure_up_to`, but `func` takes the part's path first. `check_types` is deprecated."""

@overload
@deprecated("dm-tree ignores check_types here, and logs a warning")
def map_structure_with_path_up_to(
    shallow_structure: object, func: Callable[Concatenate[_Path, ...], object], *structures: object, check_types: bool
) -> Any: ...
def traverse(fn: Callable[[Any], object], structure: object, top_down: bool = True) -> Any:
    """Call `fn` on every branch and leaf. A result other than `None` takes that part's place."""

def traverse_with_path(fn: Callable[[_Path, Any], object], structure: object, top_down: bool = True) -> Any:
    """Like `traverse`, but `fn` takes the part's path first."""
