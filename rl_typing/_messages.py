"""How error messages show a value."""

import reprlib

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 80


def short_repr(value: object) -> str:
    """Return the value's repr, cut short if it is long."""
    return _short.repr(value)


def repr_with_type(value: object) -> str:
    """Return the value and its type, for an error about the type."""
    return "None" if value is None else f"{short_repr(value)} ({type(value).__name__})"
