"""Telling the user's own code from that of libraries."""

import os
import sys
import sysconfig
from functools import cache
from types import FrameType
from typing import NamedTuple

_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep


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
    """Return the innermost line on the stack that is the user's own. With `-m`, the script may be an installed one."""
    frame: FrameType | None = sys._getframe(1)
    while frame and not (is_users(frame.f_code.co_filename) or frame.f_globals.get("__name__") == "__main__"):
        frame = frame.f_back
    return Site(frame.f_code.co_filename, frame.f_lineno) if frame else Site("<a library's thread>", 0)
