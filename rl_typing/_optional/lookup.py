"""Classes that stand in for those of a library without importing it.

An instance cannot exist before its library is imported, so looking in `sys.modules` is enough.
"""

import sys
from collections.abc import Callable
from typing import Any


def imported_class(module: str, name: str) -> type | None:
    """Return the class if its module is imported far enough to define it. Never imports, never raises."""
    try:
        # Plain attribute access would make a lazily loaded module import itself.
        found = object.__getattribute__(sys.modules[module], "__dict__")[name]
    except (AttributeError, KeyError):
        return None
    return found if issubclass(type(found), type) else None


class StandIn(type):
    """Metaclass of the stand-ins, which `isinstance`, `issubclass` and pydantic can use.

    `to_json` turns an instance into a JSON value, and `json_type` is the type that such a value is read back as.
    """

    to_json: Callable[[Any], object] | None = None
    json_type: type

    def __get_pydantic_core_schema__(cls, source: object, handler: Any) -> object:
        from pydantic_core import core_schema

        instance = core_schema.is_instance_schema(cls)
        if (to_json := cls.to_json) is None:
            return instance

        def serialize(value: object) -> object:
            # In a union, pydantic offers each member's serializer the other members' values too.
            return to_json(value) if isinstance(value, cls) else value

        return core_schema.json_or_python_schema(
            json_schema=handler.generate_schema(cls.json_type),
            python_schema=instance,
            serialization=core_schema.plain_serializer_function_ser_schema(serialize, when_used="json"),
        )


class ByName(StandIn):
    """Stands in for the class at `path`, a pair of module and name."""

    path: tuple[str, str]
    _real: type | None = None

    def real(cls) -> type | None:
        if cls._real is None:
            cls._real = imported_class(*cls.path)
        return cls._real

    def __instancecheck__(cls, instance: object) -> bool:
        # Not `issubclass(type(instance), ...)`: a JAX tracer is a `jax.Array` only as an instance.
        real = cls._real or cls.real()
        return real is not None and isinstance(instance, real)

    def __subclasscheck__(cls, subclass: type) -> bool:
        real = cls.real()
        return subclass is cls or (real is not None and issubclass(subclass, real))


class ByMembers(StandIn):
    """Stands in for a protocol: any class that defines all of `members`."""

    members: tuple[str, ...]

    def __instancecheck__(cls, instance: object) -> bool:
        return issubclass(type(instance), cls)

    def __subclasscheck__(cls, subclass: type) -> bool:
        return subclass is cls or all(hasattr(subclass, member) for member in cls.members)


def instance_test(*standins: ByName) -> Callable[[object], bool]:
    """Return a quick `isinstance` over several stand-ins, which only looks for classes that it has not yet found."""
    modules = sys.modules.keys()
    state: tuple[tuple[type, ...], tuple[str, ...]] = ((), tuple(standin.path[0] for standin in standins))

    def test(value: object) -> bool:
        nonlocal state
        found, awaited = state
        if isinstance(value, found):
            return True
        if modules.isdisjoint(awaited):
            return False
        reals = [(standin.real(), standin.path[0]) for standin in standins]
        found = tuple(real for real, _ in reals if real is not None)
        # One assignment, so that another thread never sees a class in neither half.
        state = (found, tuple(module for real, module in reals if real is None))
        return isinstance(value, found)

    return test
