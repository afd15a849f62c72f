"""Defaults of type parameters at run time, where Python does not fill them in."""

import sys
from functools import cache
from typing import Any, Generic, TypeVar


def filled(parameters: tuple[Any, ...], given: object) -> tuple[object, ...]:
    """Return the given type arguments and the defaults of the rest. A default may name an earlier parameter."""
    arguments = list(given) if isinstance(given, tuple) else [given]
    for parameter in parameters[len(arguments) :]:
        default = parameter.__default__
        arguments.append(arguments[parameters.index(default)] if isinstance(default, TypeVar) else default)
    return tuple(arguments)


def fill_defaults_of(*classes: Any) -> None:
    """Make `Class[X]` spell out its other arguments. Python leaves `T` for a default of `T`, and validators pass it."""

    def subscript(cls: Any, given: object) -> object:
        return vars(Generic)["__class_getitem__"].__get__(None, cls)(filled(cls.__parameters__, given))

    for cls in classes:
        cls.__class_getitem__ = classmethod(subscript)


def with_defaults(alias: Any) -> Any:
    """Return an alias such as `dict[K, V]` that takes fewer arguments than it has parameters, on Python 3.10 too."""
    if sys.version_info >= (3, 11):
        return alias
    return _filling(type(alias))(*alias.__reduce__()[1])


@cache
def _filling(base: Any) -> Any:
    def plain(alias: Any) -> Any:
        return base(*base.__reduce__(alias)[1])

    members = {
        "__getitem__": lambda alias, given: plain(alias)[filled(alias.__parameters__, given)],
        "__reduce__": lambda alias: (with_defaults, (plain(alias),)),
        "__reduce_ex__": lambda alias, protocol: (with_defaults, (plain(alias),)),
    }
    return type(base.__name__, (base,), members)
