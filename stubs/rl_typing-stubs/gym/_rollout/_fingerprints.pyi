# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Fingerprints, which tell whether a value has changed without keeping a copy of it."""

from typing import Any, TypeAlias

Fingerprint: TypeAlias = tuple[int, ...]

def fingerprint(value: object, root: str) -> Fingerprint:
    """Return a hash for each leaf. It holds within one process, and is blind to objects that are not data."""

def changed_part(value: object, before: Fingerprint, root: str) -> str:
    """Return the path to the first leaf that is not as it was."""

class KeptInfo:
    """An info dict, and what it held when the env returned it."""

    def __init__(self, info: dict[Any, Any]) -> None: ...
    def changed_part(self) -> str | None:
        """Name the dict, or the value in it, that is no longer as it was returned."""
