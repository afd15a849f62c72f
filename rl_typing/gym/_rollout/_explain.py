"""Whether a value is in its space, and why not."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.spaces import Box, Dict, MultiDiscrete, OneOf, Sequence, Tuple

from ..._support.hints import found_text
from ..._support.messages import path_text, short_repr
from ..._support.walk import Path
from .._identify import ARRAY_SPACES


def space_faults(value: Any, space: Any, root: str) -> Iterable[tuple[str, str]]:
    """Return each way in which a value is not in its space: the kind, and the path to the part with the cause."""
    # What `Box.contains` does, for the usual case and in a third of the time.
    usual = (
        type(space) is Box and type(value) is np.ndarray and (value.shape, value.dtype) == (space.shape, space.dtype)
    )
    if usual and ((space.low <= value) & (value <= space.high)).all():
        return ()
    return _faults(value, space, root, (), False)


def _faults(value: object, space: Space[Any], root: str, path: Path, accepted: bool) -> Iterator[tuple[str, str]]:
    if isinstance(space, ARRAY_SPACES) and isinstance(value, (list, tuple)):
        # `contains` takes it, and a trainer's `obs.shape` or `obs / 255` does not.
        yield (
            "list",
            f"{path_text(root, path)} is {found_text(value)}, but its space holds arrays: return a NumPy array",
        )
        return
    # Some spaces trip over a value of the wrong kind, which is the fault to report.
    with suppress(AttributeError, IndexError, KeyError, TypeError, ValueError):
        accepted = accepted or bool(space.contains(value))
    inner = [
        fault for key, part, of in _parts(value, space) for fault in _faults(part, of, root, (*path, key), accepted)
    ]
    yield from inner
    if not accepted and not (inner and _has_its_keys(value, space)):
        yield from _causes(value, space, path_text(root, path))


def _has_its_keys(value: object, space: Space[Any]) -> bool:
    return not (isinstance(space, Dict) and isinstance(value, Mapping)) or value.keys() == space.keys()


def _causes(value: Any, space: Any, place: str) -> Iterator[tuple[str, str]]:
    if not _has_its_keys(value, space):
        keys = list(space.keys())
        missing, extra = [key for key in keys if key not in value], [key for key in value if key not in keys]
        found = f"lacks the keys {short_repr(missing)}" if missing else f"has the extra keys {short_repr(extra)}"
        yield "keys", f"{place} {found}, but its space has the keys {short_repr(keys)}"
    elif causes := list(_array_causes(value, space, place)):
        yield from causes
    else:
        yield "value", f"{place} is {found_text(value)}, but its space is {short_repr(space)}"


def _array_causes(value: object, space: Space[Any], place: str) -> Iterator[tuple[str, str]]:
    if not isinstance(value, np.ndarray) or space.shape is None or space.dtype is None:
        return
    if not np.can_cast(value.dtype, space.dtype):
        yield "dtype", f"{place} has dtype {value.dtype}, but its space wants {space.dtype}"
    if value.shape != space.shape:
        yield "shape", f"{place} has shape {value.shape}, but its space wants {space.shape}"
    elif value.dtype.kind in "biuf" and (bounds := _bounds(space)):
        # In the space's own floats, or a float64 at its bound would be beyond the float32 of that bound.
        held = value.astype(space.dtype) if space.dtype.kind == "f" else value
        if len(outside := np.argwhere(~((bounds[0] <= held) & (held <= bounds[1])))):
            at = tuple(outside[0].tolist())
            wanted = f"its space wants {bounds[0][at]!s} to {bounds[1][at]!s}"
            yield "bounds", f"{place}{list(at) or ''} is {value[at]!s}, but {wanted}"


def _parts(value: object, space: Space[Any]) -> list[tuple[object, object, Space[Any]]]:
    if isinstance(space, Dict) and isinstance(value, Mapping):
        return [(key, value[key], inner) for key, inner in space.spaces.items() if key in value]
    if not isinstance(value, (tuple, list)):
        return []
    if isinstance(space, Tuple) and len(value) == len(space):
        return [(position, value[position], inner) for position, inner in enumerate(space.spaces)]
    if isinstance(space, Sequence) and not space.stack:
        return [(position, part, space.feature_space) for position, part in enumerate(value)]
    if isinstance(space, OneOf) and len(value) == 2 and isinstance(value[0], (int, np.integer)):
        return [(1, value[1], space.spaces[value[0]])] if 0 <= value[0] < len(space.spaces) else []
    return []


def _bounds(space: Space[Any]) -> tuple[np.ndarray[Any, Any], np.ndarray[Any, Any]] | None:
    if isinstance(space, Box):
        return space.low, space.high
    return (space.start, space.start + space.nvec - 1) if isinstance(space, MultiDiscrete) else None
