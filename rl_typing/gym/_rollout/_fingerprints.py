"""Fingerprints, which tell whether a value has changed without keeping a copy of it."""

from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np

from ..._support.messages import path_text
from ..._support.walk import leaves, parts_of

Fingerprint: TypeAlias = tuple[int, ...]

# Beyond this, a long sequence would make a fingerprint grow with the observation.
_MOST_LEAVES = 64
_SCALARS = (int, float, str, bytes, np.generic)


def fingerprint(value: object, root: str) -> Fingerprint:
    """Return a hash for each leaf. It holds within one process, and is blind to objects that are not data."""
    if type(value) is np.ndarray or isinstance(value, _SCALARS):
        return (_hashed(value),)
    hashes = tuple(hash((path, _hashed(leaf))) for path, leaf in leaves(value, root, parts_of))
    return hashes if len(hashes) <= _MOST_LEAVES else (hash(hashes),)


def changed_part(value: object, before: Fingerprint, root: str) -> str:
    """Return the path to the first leaf that is not as it was."""
    paths, now = [path for path, _ in leaves(value, root, parts_of)], fingerprint(value, root)
    if not len(paths) == len(now) == len(before):
        return root
    return path_text(root, next(path for path, new, old in zip(paths, now, before, strict=True) if new != old))


class KeptInfo:
    """An info dict, and what it held when the env returned it."""

    def __init__(self, info: dict[Any, Any]) -> None:
        self.info, self.held = info, dict(info)
        self.fingerprints: dict[object, Fingerprint] = {}
        for key, value in info.items():
            if isinstance(value, (np.ndarray, dict, list, tuple)):
                # Unlike an observation, an info may hold anything, even a structure that contains itself.
                with suppress(ValueError):
                    self.fingerprints[key] = fingerprint(value, "info")

    def changed_part(self) -> str | None:
        """Name the dict, or the value in it, that is no longer as it was returned."""
        if self.info.keys() != self.held.keys() or any(self.info[key] is not part for key, part in self.held.items()):
            return "the info dict"
        changed = (key for key, before in self.fingerprints.items() if fingerprint(self.held[key], "info") != before)
        return next((path_text("info", (key,)) for key in changed), None)


def _hashed(leaf: object) -> int:
    if isinstance(leaf, np.ndarray):
        # An object array's bytes are addresses.
        return hash(fingerprint(leaf.tolist(), "array") if leaf.dtype.hasobject else (leaf.shape, leaf.tobytes()))
    if isinstance(leaf, _SCALARS):
        # As text, since Python hashes -1 like -2, and each NaN apart.
        return hash(str(leaf))
    tolist = getattr(leaf, "tolist", None)  # Other frameworks' tensors.
    return hash(str(tolist())) if callable(tolist) else 0
