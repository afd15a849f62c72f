"""Telling the user's own code from that of libraries."""

import os
import sys
import sysconfig
from functools import cache
from types import FrameType
from typing import NamedTuple

_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep
# The file of generated code, such as a dataclass's `__init__`, and of `python -c`.
_NO_FILE = "<string>"


class Site(NamedTuple):
    """A line of code."""

    file: str
    line: int


@cache
def is_users(file: str) -> bool:
    """Tell whether a file is neither Python's, nor an installed package's, nor generated."""
    libraries = (_PACKAGE, sysconfig.get_path("stdlib") + os.sep, "<frozen", "<eval_with_key")
    return not (file.startswith(libraries) or {"site-packages", "dist-packages"} & {*file.split(os.sep)})


def user_site() -> Site:
    """Return the innermost line on the stack that is the user's own."""
    return user_sites(1)[0]


def user_sites(most: int) -> tuple[Site, ...]:
    """Return the user's innermost lines on the stack. With `-m`, the script may be an installed one."""
    found: list[Site] = []
    generated: list[Site] = []
    frame: FrameType | None = sys._getframe(1)
    while frame and len(found) < most:
        file = frame.f_code.co_filename
        if is_users(file) or frame.f_globals.get("__name__") == "__main__":
            (generated if file == _NO_FILE else found).append(Site(file, frame.f_lineno))
        frame = frame.f_back
    return tuple(found or generated[:most] or [Site("<a library's thread>", 0)])
