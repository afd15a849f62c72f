"""Reading the values on a command line. One that can be read in two ways is refused."""

import ast
import math
import re
from argparse import ArgumentTypeError

from .._support.messages import short_repr

# As YAML and JSON spell them. Left as text, each of the first eight would be true.
_WORDS: dict[str, object] = {
    "true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "none": None, "null": None,
    "inf": math.inf, "+inf": math.inf, "-inf": -math.inf, "nan": math.nan,
}  # fmt: skip
_THOUSANDS_WITH_DOTS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+")
# A decimal comma, or commas between thousands.
_NUMBER_WITH_COMMAS = re.compile(r"[-+]?(\d[\d.]*,\d[\d.]*|\d{1,3}(,\d{3})+(\.\d+)?)")
_LEADING_ZERO = re.compile(r"[-+]?0\d+")


def whole_number(text: str, least: int) -> int:
    """Read `2000`, `2_000` or `2e3`."""
    digits = text.strip().replace("_", "")
    if _THOUSANDS_WITH_DOTS.fullmatch(digits):
        raise ArgumentTypeError(f"the dot in {short_repr(text)} is ambiguous: write {digits.replace('.', '')}")
    try:
        number = int(digits) if digits.isdigit() else float(digits)
    except ValueError:
        number = -1
    if not (number >= least and number % 1 == 0):
        raise ArgumentTypeError(f"{short_repr(text)} is not a whole number of at least {least}")
    return int(number)


def named_value(text: str) -> tuple[str, object]:
    """Read `NAME=VALUE`."""
    name, equals, value = (part.strip() for part in text.partition("="))
    if not (equals and name.isidentifier()):
        raise ArgumentTypeError(f"{short_repr(text)} is not NAME=VALUE, such as size=9")
    if value.lower() in _WORDS:
        return name, _WORDS[value.lower()]
    if _NUMBER_WITH_COMMAS.fullmatch(value):
        raise _ambiguous(text, "write a number as 9.81 or 1000, and a tuple in brackets, as (9, 81)")
    try:
        return name, ast.literal_eval(value)
    except (SyntaxError, TypeError, ValueError, MemoryError, RecursionError):
        if _LEADING_ZERO.fullmatch(value):
            raise _ambiguous(text, "write a number without its leading zeros") from None
        if value.startswith(("[", "(", "{")):
            raise _ambiguous(text, "write a Python literal, such as [True, 'a']") from None
        return name, value


def _ambiguous(text: str, way_out: str) -> ArgumentTypeError:
    return ArgumentTypeError(f"{short_repr(text)} is ambiguous: {way_out}. For text, put quotes round the value")
