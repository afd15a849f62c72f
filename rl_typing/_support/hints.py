"""Holding a value against an annotation. Imports no NumPy, since `Nested` uses it."""

import typing
from collections.abc import Iterator, Mapping, Sequence
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from typing_extensions import is_typeddict

from .._optional.standins import NumpyArray, NumpyFloating, NumpyInteger
from .messages import path_text, repr_with_type
from .walk import Path


class OneOfThese:
    """Stands for a value that may take any of these forms, or with none given, for one that is not known."""

    def __init__(self, *forms: object) -> None:
        self.forms = forms


class EachOfThese:
    """Stands for a value that takes each of these forms in turn, so that a type must allow them all."""

    def __init__(self, forms: Sequence[object]) -> None:
        self.forms = forms

    def __repr__(self) -> str:
        return repr(self.forms[0])


def substituted(hint: Any, given: dict[object, object]) -> object:
    """Return a hint with its type parameters filled in, and `Any` for those that are not given."""
    if isinstance(hint, TypeVar):
        return given.get(hint, Any)
    parameters = getattr(hint, "__parameters__", ()) if get_origin(hint) else ()
    return hint[tuple(given.get(parameter, Any) for parameter in parameters)] if parameters else hint


def choices(hint: Any) -> Iterator[Any]:
    """Yield the types that a hint stands for, from inside unions, `Annotated`, `NewType`s and aliases."""
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if origin in (typing.Union, UnionType):
        for member in arguments:
            yield from choices(member)
    elif origin is Annotated or hasattr(hint, "__supertype__"):
        yield from choices(arguments[0] if arguments else hint.__supertype__)
    elif hasattr(origin, "__value__"):  # A `type` statement, as `NDArray` is from NumPy 2.5.
        yield from choices(substituted(origin.__value__, dict(zip(origin.__type_params__, arguments, strict=False))))
    else:
        yield hint


def has_class(value: object, choice: Any) -> bool:
    """Tell whether a value has the class of one of `choices`, whatever it holds. What Python cannot read passes."""
    origin = get_origin(choice) or choice
    if origin is Literal:
        return any(type(value) is type(literal) and value == literal for literal in get_args(choice))
    if origin is None or origin is float:
        return value is None if origin is None else isinstance(value, (int, float))
    try:
        return isinstance(value, dict if is_typeddict(origin) else origin)
    except TypeError:  # `Any`, a quoted name, or a protocol that is not checkable.
        return True


def found_text(value: Any) -> str:
    """Describe a value by what a space or a type would object to."""
    if isinstance(value, EachOfThese):
        return found_text(value.forms[0])
    array = issubclass(type(value), NumpyArray)
    return f"an array of {value.dtype} with shape {value.shape}" if array else repr_with_type(value)


def hint_fault(value: object, hint: Any, root: str, path: Path = ()) -> str | None:
    """Say where and how a value departs from a type, in its class or in what it holds."""
    if isinstance(value, OneOfThese):
        found = [hint_fault(form, hint, root, path) for form in value.forms]
        return found[0] if found and all(found) else None
    members = list(choices(hint))
    if isinstance(value, EachOfThese):
        return _fault_in_any(value.forms, hint, members, root, path)
    if len(members) > 1:
        fits = any(hint_fault(value, member, root, path) is None for member in members)
    elif (parts := _typed_parts(value, members[0])) is not None:
        faults = (hint_fault(part, inner, root, (*path, key)) for key, part, inner in parts)
        return next(filter(None, faults), None)
    else:
        hint = members[0]
        fits = _fits_whole(value, hint)
    if fits:
        return None
    wanted = f"{hint.__name__} with the keys {list(hint.__annotations__)}" if is_typeddict(hint) else _name(hint)
    return f"{path_text(root, path)} is {found_text(value)}, not {wanted}"


def _fault_in_any(forms: Sequence[Any], hint: Any, members: list[Any], root: str, path: Path) -> str | None:
    """Hold many forms against one type, in time that grows with the forms plus the members of its unions."""
    if len(members) == 1 and forms and all(type(form) is tuple and len(form) == len(forms[0]) for form in forms):
        return hint_fault(tuple(map(EachOfThese, zip(*forms, strict=True))), hint, root, path)
    # A union usually lists its members in the order of the forms, so each search starts at the last match.
    start = 0
    for form in forms:
        order = (at % len(members) for at in range(start, start + len(members)))
        if isinstance(form, EachOfThese) or len(members) == 1:
            if fault := hint_fault(form, hint, root, path):
                return fault
        elif (match := next((at for at in order if not hint_fault(form, members[at], root, path)), None)) is None:
            return hint_fault(form, hint, root, path)
        else:
            start = match
    return None


def _typed_parts(value: object, hint: Any) -> list[tuple[object, object, object]] | None:
    """Return the key, the value and the type of each part, or `None` unless the value is that kind of container."""
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if is_typeddict(origin):
        try:
            hints = typing.get_type_hints(origin)
        except NameError:
            hints = dict.fromkeys(origin.__annotations__, Any)
        # Under `from __future__ import annotations`, the class itself does not know which keys are `NotRequired`.
        required = {key for key in origin.__required_keys__ if "NotRequired[" not in str(origin.__annotations__[key])}
        if isinstance(value, Mapping) and required <= value.keys() <= hints.keys():
            return [(key, part, hints[key]) for key, part in value.items()]
    elif arguments and origin is not Literal and has_class(value, origin):
        if isinstance(value, Mapping) and len(arguments) == 2:
            return [(key, part, arguments[1]) for key, part in value.items()]
        if isinstance(value, Sequence):
            each = arguments if origin is tuple and arguments[-1] is not ... else arguments[:1] * len(value)
            if len(each) == len(value):
                return [(position, part, each[position]) for position, part in enumerate(value)]
    return None


def _fits_whole(value: Any, hint: Any) -> bool:
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if is_typeddict(origin) or (origin is tuple and arguments):
        return False  # It has other keys, or another length.
    if isinstance(value, NumpyArray) and _is_subclass(origin, NumpyArray):
        return _array_fits(value, *arguments[:2])
    # A space holds numbers of both kinds, and authors declare either.
    numpys = issubclass(type(value), (NumpyInteger, NumpyFloating))
    as_other_kind = (
        has_class(value.item(), hint) if numpys else type(value) is int and _is_subclass(origin, NumpyInteger)
    )
    return has_class(value, hint) or as_other_kind


def _array_fits(array: Any, shape: object = Any, dtype: object = Any) -> bool:
    axes = get_args(shape) if get_origin(shape) is tuple else (...,)
    rank_fits = ... in axes or array.ndim == len([axis for axis in axes if axis != ()])
    kinds = [get_origin(kind) or kind for kind in choices(get_args(dtype)[0] if get_args(dtype) else Any)]
    return rank_fits and any(not _is_subclass(kind, object) or dtype_fits(array.dtype, kind) for kind in kinds)


def dtype_fits(dtype: Any, kind: Any) -> bool:
    """Tell whether a dtype is of a NumPy scalar type. `longlong` and `int64` are two classes for one dtype."""
    import numpy as np

    return bool(np.issubdtype(dtype, kind) or (kind in np.sctypeDict.values() and np.dtype(kind) == dtype))


def _is_subclass(hint: object, cls: type) -> bool:
    return isinstance(hint, type) and hint is not Any and issubclass(hint, cls)


def _name(hint: object) -> str:
    return hint.__name__ if isinstance(hint, type) and not get_args(hint) else str(hint).replace("typing.", "")
