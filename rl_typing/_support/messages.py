"""How error messages show a value."""

import reprlib

_LONGEST = 200


class _Short(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print an int of thousands of digits.
        if x.bit_length() > 256:
            return f"about {'-' if x < 0 else ''}10**{round(x.bit_length() * 0.30103)}"
        return super().repr_int(x, level)


_short = _Short()
_short.maxstring = _short.maxother = 80
_short.maxlevel = 3


def short_repr(value: object) -> str:
    """Return the value's repr, cut short if it is long."""
    text = _short.repr(value)
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."


def repr_with_type(value: object) -> str:
    """Return the value and its type, for an error about the type."""
    return "None" if value is None else f"{short_repr(value)} ({type(value).__name__})"


def path_text(root: str, path: tuple[object, ...]) -> str:
    """Return the way to a part of a structure as it is written in code: `obs['state'][0]`."""
    parts = [f"[{short_repr(key)}]" for key in path]
    return root + "".join(parts if len(parts) <= 12 else [*parts[:6], "...", *parts[-6:]])
