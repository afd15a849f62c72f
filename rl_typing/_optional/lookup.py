"""Classes that stand in for those of a library without importing it.

An instance cannot exist before its library is imported, so looking in `sys.modules` is enough.
"""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any


def imported_class(module: str, name: str) -> type | None:
    """Return the class if its module is imported far enough to define it. Never imports, never raises."""
    loaded = sys.modules.get(module)
    if not issubclass(type(loaded), ModuleType):
        return None
    # A lazily loaded module would import itself on plain access, and `torch.compile` can follow no other kind.
    names = loaded.__dict__ if type(loaded) is ModuleType else object.__getattribute__(loaded, "__dict__")
    found = names.get(name)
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
        real = cls._real or ByName.real(cls)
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


class ImportedClasses:
    """The real classes of several stand-ins, for one quick `isinstance` over all of them.

    `known` is the classes found so far and the modules of the rest, in one tuple so that a thread reads both at once.
    """

    __slots__ = ("_standins", "known")

    def __init__(self, *standins: ByName) -> None:
        self._standins = standins
        self.refresh()

    def refresh(self) -> tuple[type, ...]:
        """Look for the classes again, and return those found."""
        # Through the class, as `torch.compile` in some releases cannot bind a metaclass's method.
        reals = [(ByName.real(standin), standin.path[0]) for standin in self._standins]
        found = tuple(real for real, _ in reals if real is not None)
        self.known = (found, tuple(module for real, module in reals if real is None))
        return found
