"""The faults of one env."""

from collections.abc import Callable


class CannotGoOn(Exception):
    """The last fault leaves nothing that a further step could check."""


class Faults:
    """The first message of each kind, in the order of finding. `announce` hears of each at once."""

    def __init__(self, announce: Callable[[str], None] = lambda message: None) -> None:
        self.found: dict[str, str] = {}
        self.announce = announce

    def add(self, kind: str, message: str) -> None:
        if kind not in self.found:
            self.found[kind] = message
            self.announce(message)
