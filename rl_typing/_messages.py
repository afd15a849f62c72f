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


def path_text(root: str, path: tuple[object, ...]) -> str:
    """Return the way to a part of a structure as it is written in code: `obs['state'][0]`."""
    parts = [f"[{short_repr(key)}]" for key in path]
    return root + "".join(parts if len(parts) <= 12 else [*parts[:6], "...", *parts[-6:]])
