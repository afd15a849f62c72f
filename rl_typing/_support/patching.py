"""Changing other libraries' classes for the length of a block."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial, update_wrapper, wraps
from threading import Lock
from types import FunctionType, MethodType
from typing import Any

from .sites import is_users


def patch(undo: ExitStack, owner: object, name: str, value: object) -> None:
    """Set an attribute of a class or a module until `undo` closes. A later patch by someone else stays."""
    before = {name: vars(owner)[name]} if name in vars(owner) else {}

    def restore() -> None:
        if vars(owner).get(name) is not value:
            return
        if before:
            setattr(owner, name, before[name])
        else:
            delattr(owner, name)

    undo.callback(restore)
    setattr(owner, name, value)


def surround(undo: ExitStack, owner: object, name: str, around: Callable[..., object]) -> None:
    """Send each call of a method through `around(method, self, *args, **kwargs)`."""
    patch(undo, owner, name, through(around, getattr(owner, name)))


def through(around: Callable[..., object], method: Callable[..., object]) -> Callable[..., object]:
    @wraps(method)
    def surrounded(*args: object, **kwargs: object) -> object:
        return around(method, *args, **kwargs)

    return surrounded


def surround_all(undo: ExitStack, base: Any, **arounds: Callable[..., object]) -> None:
    """Surround methods, by name, in a class and in each subclass that has its own, now or later."""
    decorate_all(undo, base, **{name: partial(through, around) for name, around in arounds.items()})


def decorate_all(undo: ExitStack, base: Any, **decorators: Callable[[Any], Any]) -> None:
    """Replace each of those methods with `decorator(method)`."""

    def visit(cls: type) -> None:
        # A mixin from outside the family is not visited itself.
        inherits_from_outside = len(cls.__bases__) > 1 or cls is base
        for name, decorator in decorators.items():
            owner = _owner_of(name, cls) if inherits_from_outside else cls
            found = vars(owner).get(name)
            if (owner is cls or base not in owner.__mro__) and isinstance(found, (FunctionType, _PicklesAsMethod)):
                method = getattr(cls, name)
                is_own = cls.__module__ == "__main__" or _is_users(found)
                stand_in = decorator(method)
                patch(undo, cls, name, _PicklesAsMethod(undo, base, stand_in, method) if is_own else stand_in)

    def init_subclass(cls: Any, /, **kwargs: object) -> None:
        (own.__get__(None, cls) if own else super(base, cls).__init_subclass__)(**kwargs)
        visit(cls)

    for cls in dict.fromkeys(family(base)):
        visit(cls)
    own = vars(base).get("__init_subclass__")
    patch(undo, base, "__init_subclass__", classmethod(init_subclass))


class _PicklesAsMethod:
    """A stand-in in a user's own class. cloudpickle stores such a class with its methods, and must not store ours."""

    def __init__(self, undo: ExitStack, base: type, stand_in: Callable[..., object], method: Any) -> None:
        update_wrapper(self, method)
        self._stand_in = stand_in
        # Loading a class in the process that stored it sets its methods again. There, this name keeps the stand-in.
        self._found_by = base, f"_stand_in_{os.urandom(8).hex()}", method
        patch(undo, base, self._found_by[1], self)

    def __call__(self, /, *args: object, **kwargs: object) -> object:
        return self._stand_in(*args, **kwargs)

    def __get__(self, instance: object, owner: object = None) -> object:
        return self if instance is None else MethodType(self, instance)

    def __reduce__(self) -> tuple[object, ...]:
        return getattr, self._found_by


def _is_users(method: FunctionType | _PicklesAsMethod) -> bool:
    return isinstance(method, _PicklesAsMethod) or is_users(method.__code__.co_filename)


def _owner_of(name: str, cls: type) -> type:
    return next((each for each in cls.__mro__ if name in vars(each)), cls)


def family(base: type) -> Iterator[type]:
    """Yield a class and its subclasses at any depth, some perhaps twice."""
    yield base
    subclasses: list[type] = base.__subclasses__()
    for cls in subclasses:
        yield from family(cls)


class SharedSetup:
    """A change that threads share: the first to enter makes it, and the last to leave undoes it."""

    def __init__(self, set_up: Callable[[ExitStack], object]) -> None:
        self.set_up, self.undo, self.users, self.lock = set_up, ExitStack(), 0, Lock()

    def __enter__(self) -> None:
        with self.lock:
            if not self.users:
                self.set_up(self.undo)
            self.users += 1

    def __exit__(self, *error: object) -> None:
        with self.lock:
            self.users -= 1
            if not self.users:
                self.undo.close()
