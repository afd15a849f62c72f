"""The type arguments that a class of env or of space declares."""

from typing import Any, get_args, get_origin

from .._support.hints import substituted


def declared_types(cls: type, generic: type) -> tuple[object, ...]:
    """Return what a class gives as the arguments of a base such as `Env[Obs, Act]`, through any classes between."""
    parameters = vars(generic)["__parameters__"]
    unknown = (Any,) * len(parameters)
    for base in vars(cls).get("__orig_bases__", cls.__bases__):
        origin = get_origin(base) or base
        if isinstance(origin, type) and issubclass(origin, generic):
            given = dict(zip(getattr(origin, "__parameters__", ()), get_args(base), strict=False))
            hints = parameters if origin is generic else declared_types(origin, generic)
            if (found := tuple(substituted(hint, given) for hint in hints)) != unknown:
                return found
    return unknown
