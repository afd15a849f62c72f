"""Holding a value against an annotation, as far as the annotations of envs go."""

import typing
from collections.abc import Mapping, Sequence
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import numpy as np
from gymnasium import Env
from typing_extensions import is_typeddict

from .._messages import path_text, repr_with_type
from .._walk import Path


def declared_types(cls: type) -> tuple[object, object]:
    """Return what an env's class gives as the arguments of `Env[Obs, Act]`, through any generic classes between."""
    for base in vars(cls).get("__orig_bases__", cls.__bases__):
        origin = get_origin(base) or base
        if isinstance(origin, type) and issubclass(origin, Env):
            given = dict(zip(getattr(origin, "__parameters__", ()), get_args(base), strict=False))
            obs, action = vars(Env)["__parameters__"] if origin is Env else declared_types(origin)
            if (found := (_substituted(obs, given), _substituted(action, given))) != (Any, Any):
                return found
    return Any, Any


def _substituted(hint: Any, given: dict[object, object]) -> object:
    if isinstance(hint, TypeVar):
        return given.get(hint, Any)
    parameters = getattr(hint, "__parameters__", ()) if get_origin(hint) else ()
    return hint[tuple(given.get(parameter, Any) for parameter in parameters)] if parameters else hint


def found_text(value: object) -> str:
    """Describe a value by what a space or a type would object to."""
    if isinstance(value, np.ndarray):
        return f"an array of {value.dtype} with shape {value.shape}"
    return repr_with_type(value)


def hint_fault(value: object, hint: Any, root: str, path: Path = ()) -> str | None:
    """Say where and how a value departs from a type. A type that cannot be read at run time passes."""
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if hasattr(origin, "__value__"):  # A `type` statement, as `NDArray` is from NumPy 2.5.
        given = dict(zip(origin.__type_params__, arguments, strict=False))
        return hint_fault(value, _substituted(origin.__value__, given), root, path)
    if origin is Annotated or hasattr(hint, "__supertype__"):
        return hint_fault(value, arguments[0] if arguments else hint.__supertype__, root, path)
    if origin in (typing.Union, UnionType):
        fits = any(hint_fault(value, member, root, path) is None for member in arguments)
    elif origin is Literal:
        fits = isinstance(value, (str, int, np.integer)) and value in arguments
    elif origin is np.ndarray:
        fits = isinstance(value, np.ndarray) and _array_fits(value, *arguments[:2])
    elif (parts := _typed_parts(value, origin, arguments)) is not None:
        faults = (hint_fault(part, inner, root, (*path, key)) for key, part, inner in parts)
        return next(filter(None, faults), None)
    else:
        fits = not (is_typeddict(origin) or (origin is tuple and arguments)) and _is_instance(value, origin)
    if fits:
        return None
    wanted = f"{hint.__name__} with the keys {list(hint.__annotations__)}" if is_typeddict(hint) else _name(hint)
    return f"{path_text(root, path)} is {found_text(value)}, not {wanted}"


def _typed_parts(value: object, origin: Any, arguments: tuple[Any, ...]) -> list[tuple[object, object, object]] | None:
    """Return the key, the value and the type of each part, or `None` unless the value is that kind of container."""
    if is_typeddict(origin):
        try:
            hints = typing.get_type_hints(origin)
        except NameError:
            hints = dict.fromkeys(origin.__annotations__, Any)
        # Under `from __future__ import annotations`, the class itself does not know which keys are `NotRequired`.
        required = {key for key in origin.__required_keys__ if "NotRequired[" not in str(origin.__annotations__[key])}
        if isinstance(value, Mapping) and required <= value.keys() <= hints.keys():
            return [(key, part, hints[key]) for key, part in value.items()]
    elif arguments and _is_instance(value, origin):
        if isinstance(value, Mapping) and len(arguments) == 2:
            return [(key, part, arguments[1]) for key, part in value.items()]
        if isinstance(value, Sequence):
            each = arguments if origin is tuple and arguments[-1] is not ... else arguments[:1] * len(value)
            if len(each) == len(value):
                return [(position, part, each[position]) for position, part in enumerate(value)]
    return None


def _array_fits(array: np.ndarray[Any, Any], shape: object = Any, dtype: object = Any) -> bool:
    axes = get_args(shape) if get_origin(shape) is tuple else (...,)
    rank_fits = ... in axes or array.ndim == len([axis for axis in axes if axis != ()])
    scalar = get_args(dtype)[0] if get_args(dtype) else Any
    kinds = get_args(scalar) if get_origin(scalar) in (typing.Union, UnionType) else (scalar,)
    classes = [get_origin(kind) or kind for kind in kinds]
    return rank_fits and any(not _is_class(cls) or np.issubdtype(array.dtype, cls) for cls in classes)


def _is_class(hint: object) -> bool:
    return isinstance(hint, type) and hint is not Any


def _is_instance(value: object, cls: Any) -> bool:
    if not _is_class(cls):
        return cls is not None or value is None
    # `Discrete` holds ints of both kinds, and authors declare either.
    if cls is int or (cls is not bool and type(value) is int and issubclass(cls, np.integer)):
        return isinstance(value, (int, np.integer))
    if cls is float:
        return isinstance(value, (int, float, np.integer, np.floating))
    try:
        return isinstance(value, cls)
    except TypeError:  # A protocol that is not checkable.
        return True


def _name(hint: object) -> str:
    return hint.__name__ if isinstance(hint, type) and not get_args(hint) else str(hint).replace("typing.", "")
