"""Changing other libraries' classes for the length of a block."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import wraps
from types import FunctionType
from typing import Any


def patch(undo: ExitStack, owner: type, name: str, value: object) -> None:
    """Set an attribute of a class until `undo` closes."""
    if name in vars(owner):
        undo.callback(setattr, owner, name, vars(owner)[name])
    else:
        undo.callback(delattr, owner, name)
    setattr(owner, name, value)


def surround(undo: ExitStack, owner: type, name: str, around: Callable[..., object]) -> None:
    """Send each call of a method through `around(method, self, *args, **kwargs)`."""
    patch(undo, owner, name, through(around, getattr(owner, name)))


def through(around: Callable[..., object], method: Callable[..., object]) -> Callable[..., object]:
    # cloudpickle copies this with a script's classes, so `around` should be a module's own function.
    @wraps(method)
    def surrounded(*args: object, **kwargs: object) -> object:
        return around(method, *args, **kwargs)

    return surrounded


def surround_all(undo: ExitStack, base: Any, **arounds: Callable[..., object]) -> None:
    """Surround methods, by name, in a class and in each subclass that has its own, now or later."""

    def visit(cls: type) -> None:
        for name, around in arounds.items():
            owner = next((each for each in cls.__mro__ if name in vars(each)), base)
            # A mixin from outside the family is not visited itself.
            if (owner is cls or base not in owner.__mro__) and isinstance(vars(owner).get(name), FunctionType):
                surround(undo, cls, name, around)

    def init_subclass(cls: Any, /, **kwargs: object) -> None:
        (own.__get__(None, cls) if own else super(base, cls).__init_subclass__)(**kwargs)
        visit(cls)

    for cls in dict.fromkeys(family(base)):
        visit(cls)
    own = vars(base).get("__init_subclass__")
    patch(undo, base, "__init_subclass__", classmethod(init_subclass))


def family(base: type) -> Iterator[type]:
    """Yield a class and its subclasses at any depth, some perhaps twice."""
    yield base
    subclasses: list[type] = base.__subclasses__()
    for cls in subclasses:
        yield from family(cls)
