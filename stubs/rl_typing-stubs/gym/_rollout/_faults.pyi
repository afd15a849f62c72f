# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""The faults of one env."""

from collections.abc import Callable

class CannotGoOn(Exception):
    """The last fault leaves nothing that a further step could check."""

class Faults:
    """The first message of each kind, in the order of finding. `announce` hears of each at once."""

    def __init__(self, announce: Callable[[str], None] = lambda message: None) -> None: ...
    def add(self, kind: str, message: str) -> None: ...
