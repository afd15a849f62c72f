"""Why a space's `contains` refused a value."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.spaces import Box, Dict, MultiDiscrete, OneOf, Sequence, Tuple

from ..._support.hints import found_text
from ..._support.messages import path_text, short_repr
from ..._support.walk import Path


def space_fault(value: object, space: Space[Any], path: Path = ()) -> str | None:
    """Return `None` if the space contains the observation, and else the path to the part at fault and the cause."""
    try:
        if space.contains(value):
            return None
    except (AttributeError, IndexError, KeyError, TypeError, ValueError):
        pass  # Some spaces trip over a value of the wrong kind, which is the fault to report.
    for key, part, inner in _parts(value, space):
        if fault := space_fault(part, inner, (*path, key)):
            return fault
    place = path_text("obs", path)
    if isinstance(space, Dict) and isinstance(value, Mapping) and value.keys() != space.keys():
        missing, extra = ([key for key in a.keys() if key not in b.keys()] for a, b in ((space, value), (value, space)))  # noqa: SIM118
        found = f"lacks the keys {short_repr(missing)}" if missing else f"has the extra keys {short_repr(extra)}"
        return f"{place} {found}, but its space has the keys {short_repr(list(space.keys()))}"
    if isinstance(value, np.ndarray) and space.shape is not None and space.dtype is not None:
        if value.shape != space.shape:
            return f"{place} has shape {value.shape}, but its space wants {space.shape}"
        if not np.can_cast(value.dtype, space.dtype):
            return f"{place} has dtype {value.dtype}, but its space wants {space.dtype}"
        if (bounds := _bounds(space)) and (outside := np.argwhere(~((bounds[0] <= value) & (value <= bounds[1])))).size:
            at = tuple(outside[0].tolist())
            return (
                f"{place}[{', '.join(map(str, at))}] is {value[at]!s}, "
                f"but its space wants {bounds[0][at]!s} to {bounds[1][at]!s}"
            )
    return f"{place} is {found_text(value)}, but its space is {short_repr(space)}"


def _parts(value: object, space: Space[Any]) -> list[tuple[object, object, Space[Any]]]:
    if isinstance(space, Dict) and isinstance(value, Mapping) and value.keys() == space.keys():
        return [(key, value[key], inner) for key, inner in space.spaces.items()]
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
