"""Walking the leaves of nested mappings, tuples and lists."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from .messages import path_text

Path: TypeAlias = tuple[object, ...]

# Far more than any observation has, and far less than Python's recursion limit.
_MAX_DEPTH = 100
# Usual values are flatter than this, and skip the search for a cycle, which compilers cannot always trace.
_DEPTH_BEFORE_CYCLE_SEARCH = 4


def leaves(
    value: object,
    root: str,
    children: Callable[[object], list[tuple[object, object]] | None],
    path: Path = (),
    parents: tuple[object, ...] = (),
) -> Iterator[tuple[Path, object]]:
    """Yield each leaf with its path. `children` gives the keys and parts of a branch, and `None` for a leaf.

    Raises `ValueError`, calling the value `root`, if it contains itself or is nested too deeply.
    """
    if (parts := children(value)) is None:
        yield path, value
        return
    repeats = len(parents) >= _DEPTH_BEFORE_CYCLE_SEARCH and any(value is parent for parent in parents)
    parents = (*parents, value)
    if repeats or len(parents) > _MAX_DEPTH:
        raise _too_deep(root, path, parents)
    for key, part in parts:
        yield from leaves(part, root, children, (*path, key), parents)


def parts_of(value: object) -> list[tuple[object, object]] | None:
    """Return the keys and parts of a mapping, a named tuple, a tuple or a list, and `None` for anything else."""
    if isinstance(value, Mapping):
        return list(value.items())
    if isinstance(value, (tuple, list)):
        return list(zip(getattr(value, "_fields", range(len(value))), value, strict=True))
    return None


def _too_deep(root: str, path: Path, parents: tuple[object, ...]) -> ValueError:
    first_depths: dict[int, int] = {}
    for depth, part in enumerate(parents):
        if (first := first_depths.setdefault(id(part), depth)) != depth:
            inner, outer = path_text(root, path[:depth]), path_text(root, path[:first])
            return ValueError(f"{root} contains itself: {inner} is {outer}")
    return ValueError(f"{path_text(root, path)} is nested more than {_MAX_DEPTH} deep")
