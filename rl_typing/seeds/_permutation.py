"""A keyed permutation of the seed range: a Feistel network on 31 bits, with cycle walking.

Experiments depend on its values, so nothing that affects them may change. The same rounds run on an int and on a
`uint32` array.
"""

from functools import lru_cache
from typing import TypeAlias, TypeVar

from .._optional import NumpyArray

SIZE = 2**31 - 2

Keys: TypeAlias = tuple[tuple[int, int], ...]
_Words = TypeVar("_Words", int, NumpyArray)

# Small enough for the temporaries of a round to stay in the CPU's cache.
_CHUNK = 2**15


@lru_cache(maxsize=64)
def keys_for(seed: int) -> Keys:
    """Return the round keys, in pairs, for a non-negative seed of any size."""
    from hashlib import blake2b

    digest = blake2b(
        seed.to_bytes((seed.bit_length() + 7) // 8, "little"), digest_size=32, person=b"rl_typing"
    ).digest()
    words = [int.from_bytes(digest[start : start + 4], "little") for start in range(0, 32, 4)]
    return tuple(zip(words[::2], words[1::2], strict=True))


def permute(code: int, keys: Keys) -> int:
    """Map a code in `[0, SIZE)` to a value in it that no other code gets."""
    value = _rounds(code, keys)
    while value >= SIZE:
        value = _rounds(value, keys)
    return value


def permute_range(codes: range, keys: Keys) -> list[int]:
    """Return `permute` of every code, computed with NumPy."""
    import numpy as np

    values: list[int] = []
    for start in range(0, len(codes), _CHUNK):
        part = codes[start : start + _CHUNK]
        words = _rounds(np.arange(part.start, part.stop, part.step, dtype=np.uint32), keys)
        for position in np.flatnonzero(words >= SIZE).tolist():
            words[position] = permute(part[position], keys)
        values += words.tolist()
    return values


def _rounds(words: _Words, keys: Keys) -> _Words:
    high, low = words >> 16, words & 0xFFFF
    for first, second in keys:
        high = high ^ (_mix(low ^ first) >> 17)
        low = low ^ (_mix(high ^ second) >> 16)
    return (high << 16) | low


def _mix(words: _Words) -> _Words:
    words = (words * 0x9E3779B1) & 0xFFFFFFFF
    words ^= words >> 15
    mixed: _Words = (words * 0x85EBCA6B) & 0xFFFFFFFF
    return mixed
