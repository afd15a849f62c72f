"""Getting at the numbers in any framework's values."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, Any]

# Observations are far flatter than this, unless one contains itself.
_DEEPEST = 16
_FLOAT32 = np.dtype(np.float32)
FLOAT32_ROUNDING = 2.0**-24


def as_array(value: Any) -> Array:
    """Return any framework's tensor, on any device, as NumPy's. It may share the tensor's memory."""
    if not hasattr(value, "detach"):
        return np.asarray(value)
    # NumPy has no bfloat16.
    converts = value.dtype.is_floating_point and value.dtype.itemsize != 4
    array: Array = (value.detach().float() if converts else value).numpy(force=True)
    return array


def as_float32(array: Array) -> Array:
    """Return an array as a script would give it to a network. A number too large for that becomes infinite."""
    if array.dtype is _FLOAT32:
        return array
    with np.errstate(all="ignore"):
        return array.astype(np.float32)


def arrays_in(obs: Any, depth: int = 0) -> Iterator[Array]:
    """Yield the numeric parts of an observation."""
    if isinstance(obs, np.ndarray):
        if obs.dtype.kind in "biuf":
            yield obs
    elif isinstance(obs, (Mapping, tuple, list)):
        if isinstance(obs, list) and obs and all(isinstance(part, (int, float)) for part in obs):
            yield from arrays_in(np.asarray(obs))
        elif depth < _DEEPEST:
            for part in obs.values() if isinstance(obs, Mapping) else obs:
                yield from arrays_in(part, depth + 1)
    elif isinstance(obs, (int, float)) or hasattr(obs, "__array__"):
        yield from arrays_in(as_array(obs))


def digest_of(obs: object) -> int:
    """Return a hash of an observation's numbers."""
    return hash(tuple(array.tobytes() for array in arrays_in(obs)))


def first_number(action: Any) -> float:
    """Return the first number of an action, in the precision of a network, or NaN if it has none."""
    array = action if type(action) is np.ndarray and action.dtype.kind == "f" else next(arrays_in(action), None)
    return float(as_float32(array).item(0)) if array is not None and array.size else float("nan")


def rounding_of(array: Array) -> float:
    """Return the relative precision of the dtype that a network computed these numbers in, whatever holds them now."""
    numbers = np.ascontiguousarray(as_float32(array))
    spare_bits = int(np.bitwise_or.reduce(numbers.view(np.uint32), axis=None))
    if not numbers.any() or spare_bits % 2**13:
        return FLOAT32_ROUNDING
    # float16 has 13 bits fewer than float32, and bfloat16 has 16 fewer.
    return FLOAT32_ROUNDING * (2**13 if spare_bits % 2**16 else 2**16)
