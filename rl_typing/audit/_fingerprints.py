"""Recognising an env's observations among the rows that go into a network, with no knowledge of the buffer between."""

from collections.abc import Iterator, Mapping
from math import prod
from typing import Any

import numpy as np

from ._record import Record, Seen

Array = np.ndarray[Any, Any]
_MOST_ROWS = 8192


def remember(record: Record, obs: object, seen: list[Seen], batched: bool) -> None:
    """Note each array of an observation, or of a batch of them, in the forms in which scripts pass it on."""
    if type(obs) is np.ndarray and obs.ndim == 1 and not batched and obs.dtype.kind == "f":  # The usual case.
        record.forms.add((len(obs), False))
        return record.remember(hash(obs.astype(np.float32, copy=False).tobytes()), seen[0])
    arrays = [array if batched else array[None] for array in _arrays(obs)]
    arrays = [array for array in arrays if array.shape[:1] == (len(seen),) and array.size]
    if len(arrays) > 1 and all(array.ndim <= 2 for array in arrays):
        arrays.append(np.concatenate([array.reshape(len(seen), -1) for array in arrays], 1, dtype=np.float32))
    arrays += [np.moveaxis(array, -1, 1) for array in arrays if array.ndim == 4 and array.shape[-1] <= 16]
    for array in arrays:
        is_bytes, size = array.dtype == np.uint8, array.size // len(seen)
        if size > 1 or array.dtype.kind == "f":
            record.forms.add((size, is_bytes))
            for each, row in zip(seen, array if is_bytes else array.astype(np.float32, copy=False), strict=True):
                record.remember(hash(row.tobytes()), each)


def _arrays(obs: Any) -> Iterator[Array]:
    if isinstance(obs, np.ndarray):
        if obs.dtype.kind in "biuf":
            yield obs
    elif isinstance(obs, (Mapping, tuple)):
        for part in obs.values() if isinstance(obs, Mapping) else obs:
            yield from _arrays(part)
    elif hasattr(obs, "__array__"):
        yield from _arrays(as_array(obs))


def as_array(value: Any) -> Array:
    """Return any framework's tensor, on any device, as NumPy's."""
    if not hasattr(value, "detach"):
        return np.asarray(value)
    converts = value.dtype.is_floating_point and value.dtype.itemsize != 4
    array: Array = (value.detach().float() if converts else value).numpy(force=True)
    return array


def recognised(record: Record, tensor: Any) -> tuple[list[Seen | None], tuple[int, ...], bool] | None:
    """Return the observation in each row, the axes that the rows lie along, and whether a row holds nothing else."""
    shape, array = tuple(tensor.shape), None
    for size, is_bytes in sorted(record.forms, reverse=True):
        whole = next((at for at in range(len(shape), -1, -1) if prod(shape[at:]) == size and at < len(shape)), None)
        axes = shape[:-1] if whole is None else shape[:whole]
        if (whole is None and (not shape or shape[-1] < size)) or not 0 < prod(axes) <= _MOST_ROWS:
            continue
        array = as_array(tensor) if array is None else array
        rows = array.reshape(prod(axes), -1)
        # A critic takes the observation with an action after it, or before it.
        for part in [rows] if whole is not None else [rows[:, :size], rows[:, -size:]]:
            for form in _as_bytes(part) if is_bytes else [part.astype(np.float32, copy=False)]:
                if any(found := _look_up(record, form)):
                    return found, axes, whole is not None
    return None


def _look_up(record: Record, rows: Array) -> list[Seen | None]:
    data = rows.tobytes()
    keys = [data] if len(rows) == 1 else np.frombuffer(data, f"V{len(data) // len(rows)}").tolist()
    return [*map(record.prints.get, map(hash, keys))]


def _as_bytes(rows: Array) -> Iterator[Array]:
    """Yield the bytes that rows may have been, as they are or before `/ 255`."""
    first = rows[0]
    if rows.dtype == np.uint8 or (first.min() >= 0 and first.max() <= 255 and (first == first.round()).all()):
        yield rows.astype(np.uint8, copy=False)
    if rows.dtype.kind == "f" and first.min() >= 0 and first.max() <= 1:
        yield (rows * 255 + 0.5).astype(np.uint8)
