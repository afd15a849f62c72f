"""The run-time face of `Nested`: a class for each type of leaf, whose instances are found by walking the value.

Every spelling of a recursive union breaks some validator, and an unrolled one is huge and stops at some depth.
"""

import copyreg
import operator
from collections.abc import Mapping
from functools import cache
from types import GenericAlias, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin

from .._support.hints import choices, has_class
from .._support.messages import path_text, repr_with_type, short_repr
from .._support.walk import leaves, parts_of
from .lookup import StandIn


class Nesting(type):
    """Metaclass of `Nested` and of each `Nested[Leaf]`."""

    leaf: object
    leaf_name: str
    choices: tuple[object, ...]
    family: "Nesting"

    def is_leaf(cls, value: object) -> bool:
        """Test a leaf's class. What its hint says beyond that, such as a dtype, is not checked."""
        return any(has_class(value, choice) for choice in cls.choices)

    def fault(cls, value: object) -> str | None:
        """Return the path to the first part that does not belong, and why."""

        def children(part: object) -> list[tuple[object, object]] | None:
            return None if cls.is_leaf(part) else parts_of(part)

        try:
            path, part = next(((p, leaf) for p, leaf in leaves(value, "value", children) if not cls.is_leaf(leaf)))
        except StopIteration:
            return None
        except ValueError as error:
            return str(error)
        return f"{path_text('value', path)} is {repr_with_type(part)}, but a leaf must be {cls.leaf_name}"

    def __instancecheck__(cls, instance: object) -> bool:
        return cls.fault(instance) is None

    def __instancecheck_str__(cls, instance: object) -> str:
        """Give beartype its message."""
        return str(cls.fault(instance))

    def __getitem__(cls, leaf: Any) -> object:
        if isinstance(leaf, tuple):
            if len(leaf) != 1:
                raise TypeError(f"Nested takes one type of leaf, not {len(leaf)}: join them with |")
            (leaf,) = leaf
        _check_is_type(leaf)
        if isinstance(leaf, TypeVar) or (get_origin(leaf) and getattr(leaf, "__parameters__", ())):
            return _Open(_subscripted(cls.family, Any), (leaf,))
        return _subscripted(cls.family, leaf)

    def __repr__(cls) -> str:
        return f"{cls.__module__}.{cls.__name__}"

    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> object:
        from pydantic_core import core_schema

        def validate(value: object) -> object:
            if fault := cls.fault(value):
                raise ValueError(fault)
            return value

        serialization = core_schema.plain_serializer_function_ser_schema(cls.as_json, when_used="json")
        return core_schema.no_info_after_validator_function(
            validate, core_schema.any_schema(), serialization=serialization
        )

    def as_json(cls, value: object) -> object:
        for member in get_args(cls.leaf) or (cls.leaf,):
            if isinstance(member, StandIn) and member.to_json and isinstance(value, member):
                return member.to_json(value)
        if isinstance(value, Mapping):
            return {key: cls.as_json(part) for key, part in value.items()}
        return [*map(cls.as_json, value)] if isinstance(value, (tuple, list)) else value


class _Open(GenericAlias):
    """`Nested[T]`, which a generic alias or model can still fill in. typing looks for no parameters in a class."""

    def __getitem__(self, arguments: Any) -> Any:
        return cast(Nesting, self.__origin__)[super().__getitem__(arguments).__args__]


def nesting(name: str, module: str, leaf: object, leaf_name: str) -> Nesting:
    """Return a class that its module exports as `name`, and that pickles by that name."""
    cls = Nesting(name, (), {"__module__": module, "leaf": leaf, "leaf_name": leaf_name})
    cls.choices, cls.family = tuple(choices(leaf)), cls
    return cls


@cache
def _subscripted(family: Nesting, leaf: object) -> Nesting:
    name = family.leaf_name if leaf == family.leaf else _name(leaf)
    cls = nesting(f"{family.__name__}[{name}]", family.__module__, leaf, name)
    cls.family = family
    return cls


def _check_is_type(hint: object) -> None:
    """Refuse a function such as `np.array`, a module or a value, which would let every leaf pass."""
    for choice in choices(hint):
        is_form = type(choice).__module__ in ("typing", "typing_extensions") or get_origin(choice) is not None
        if not (is_form or choice is None or isinstance(choice, (type, str))):
            kind = "a function" if callable(choice) else "a value"
            raise TypeError(f"Nested takes the type of its leaves, but {short_repr(choice)} is {kind}, not a type")


def _reduce(cls: Nesting) -> Any:
    return cls.__name__ if cls is cls.family else (operator.getitem, (cls.family, cls.leaf))


copyreg.pickle(Nesting, _reduce)


def _name(hint: object) -> str:
    if get_origin(hint) in (Union, UnionType):
        return " | ".join(map(_name, get_args(hint)))
    if isinstance(hint, type) and not get_args(hint):
        # beartype takes two hints with one name for the same, so other classes keep their module.
        short = isinstance(hint, StandIn) or hint.__module__ in ("builtins", "typing")
        return hint.__name__ if short else f"{hint.__module__}.{hint.__qualname__}"
    return repr(hint)
