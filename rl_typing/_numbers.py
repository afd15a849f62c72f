"""Checks of plain numbers, shared by the converters."""

import operator
import reprlib
from numbers import Integral

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 80


def shown(value: object) -> str:
    """Return the value as an error message shows it: its repr, cut short if it is long."""
    return _short.repr(value)


def described(value: object) -> str:
    """Return the value and its type, for an error about the type."""
    return "None" if value is None else f"{shown(value)} ({type(value).__name__})"


def integer_or_none(value: object) -> int | None:
    """Return a Python or NumPy integer as a built-in int. A bool is not one."""
    if isinstance(value, int | Integral) and not isinstance(value, bool):
        return operator.index(value)
    return None


def natural(value: object, name: str) -> int:
    """Return a non-negative integer as a built-in int, or raise an error that calls it `name`."""
    number = value if type(value) is int else integer_or_none(value)
    if number is None:
        raise TypeError(f"{name} must be an int or a NumPy integer, not {described(value)}")
    if number < 0:
        raise ValueError(f"{name} must not be negative, but is {number}")
    return number


def unboxed(value: object) -> object:
    """Return the built-in value inside a NumPy scalar or a tensor with no axes, and anything else as it is."""
    if getattr(value, "shape", None) == ():
        if callable(item := getattr(value, "item", None)):
            return item()
        if callable(to_numpy := getattr(value, "numpy", None)):  # TensorFlow has no `item`.
            return unboxed(to_numpy())
    return value
