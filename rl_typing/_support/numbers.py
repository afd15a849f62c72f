"""Checks of plain numbers, shared by the converters."""

import operator

from .messages import repr_with_type, short_repr


def integer_or_none(value: object) -> int | None:
    """Return a Python or NumPy integer as a built-in int. A bool is not one."""
    if isinstance(value, int):
        return None if isinstance(value, bool) else operator.index(value)
    from numbers import Integral

    return operator.index(value) if isinstance(value, Integral) else None


def as_non_negative_int(value: object, name: str) -> int:
    """Return a non-negative integer as a built-in int, or raise an error that calls it `name`."""
    number = value if type(value) is int else integer_or_none(value)
    if number is None:
        raise TypeError(f"{name} must be an int or a NumPy integer, not {repr_with_type(value)}")
    if number < 0:
        raise ValueError(f"{name} must not be negative, but is {short_repr(number)}")
    return number


def as_positive_int(value: object, name: str) -> int:
    """Return an integer of at least 1 as a built-in int, or raise an error that calls it `name`."""
    if (number := as_non_negative_int(value, name)) == 0:
        raise ValueError(f"{name} must be at least 1, but is 0")
    return number


def without_rounding_noise(number: float) -> float:
    """Return the whole number that arithmetic such as `0.1 * 3 * 1e6` meant, and any other number as it is."""
    whole = round(number, 0)
    return whole if abs(number - whole) <= min(1e-13 * abs(whole), 1e-3) else number


def unboxed(value: object) -> object:
    """Return the built-in value inside a NumPy scalar or a tensor with no axes, and anything else as it is."""
    if getattr(value, "shape", None) == ():
        if callable(item := getattr(value, "item", None)):
            return item()
        if callable(to_numpy := getattr(value, "numpy", None)):  # TensorFlow has no `item`.
            return unboxed(to_numpy())
    return value
