"""Putting the last observations of finished episodes back into a vector env's batch.

There is no space to go by, only Gymnasium's ways to batch: an array for a `Box` and its kin, a dict or a tuple of
batches for a `Dict` or a `Tuple`, and a tuple with an entry for each env for every other space.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, islice
from numbers import Integral, Number
from typing import Any

import numpy as np

from .._support.messages import path_text, repr_with_type
from .._support.walk import Path

_WRAP_EACH_ENV = "if a vector wrapper changes the observations, wrap each env instead"
# All the envs have one space, so a few values tell how a tuple is laid out, however many envs there are.
_VALUES_COMPARED = 8


def with_final_obs(obs: object, ended: np.ndarray[Any, Any], infos: Mapping[str, Any]) -> object:
    """Return `obs` itself if no env was reset in this step, and else a copy with those envs' rows replaced."""
    # Some simulators keep the key's old name, and ALE sends no mask.
    key = "final_obs" if "final_obs" in infos else "final_observation"
    if key not in infos:
        return obs
    finals, envs = infos[key], np.flatnonzero(infos.get(f"_{key}", ended)).tolist()
    rows = (
        {env: _row(finals, env) for env in envs} if isinstance(finals, Mapping) else {env: finals[env] for env in envs}
    )
    return _replaced(obs, rows, len(ended), ()) if rows else obs


def _row(batch: Any, env: int) -> object:
    return {key: _row(part, env) for key, part in batch.items()} if isinstance(batch, Mapping) else batch[env]


def _replaced(batch: Any, rows: dict[int, Any], count: int, path: Path) -> object:
    def part(key: object) -> object:
        return _replaced(batch[key], {env: row[key] for env, row in rows.items()}, count, (*path, key))

    def refusal(cause: str) -> ValueError:
        first, place = repr_with_type(next(iter(rows.values()))), path_text("obs", path)
        return ValueError(f"the final observation, {first}, {cause.replace('PLACE', place)}")

    sample = list(islice(rows.values(), _VALUES_COMPARED))
    if isinstance(batch, np.ndarray) and (stacked := _stacked(rows, batch, count)) is not None:
        if isinstance(sample[0], (np.ndarray, np.generic)) and not _was_cast(batch, stacked.dtype, list(rows)):
            raise refusal(f"is not on the scale of PLACE, which holds {batch.dtype}: {_WRAP_EACH_ENV}")
        copy = batch.copy()
        copy[list(rows)] = stacked
        return copy
    if isinstance(batch, Mapping) and all(_has_keys_of(batch, row) for row in rows.values()):
        return {key: part(key) for key in batch}
    if isinstance(batch, tuple):
        by_env = all(_has_entries(batch, row, count) for row in sample)
        by_part = all(_has_parts(batch, row, count, numbers_too=not by_env) for row in sample)
        if by_env and by_part and count > 1:
            raise refusal(
                f"may belong to a Tuple of {count} parts or to a Sequence, as there are {count} envs, so PLACE can be "
                'read in two ways: use a Dict space, or read infos["final_obs"] yourself'
            )
        if by_env:
            return tuple(rows.get(env, entry) for env, entry in enumerate(batch))
        if by_part:
            return tuple(map(part, range(len(batch))))
    raise refusal(f"does not fit a row of PLACE, {repr_with_type(batch)}: {_WRAP_EACH_ENV}")


def _stacked(rows: dict[int, Any], batch: np.ndarray[Any, Any], count: int) -> np.ndarray[Any, Any] | None:
    """Return the rows as one array, if each has the shape of the batch's rows."""
    if isinstance(next(iter(rows.values())), (Mapping, str)):
        return None
    try:
        stacked = np.array(list(rows.values()))
    except ValueError:  # The rows are ragged.
        return None
    return stacked if batch.shape == (count, *stacked.shape[1:]) else None


def _was_cast(batch: np.ndarray[Any, Any], dtype: np.dtype[Any], ended: list[int]) -> bool:
    """Tell whether the batch can come from steps of this dtype by a cast alone, as it does with no wrapper."""
    if not np.can_cast(dtype, batch.dtype, "same_kind"):
        return False
    # `np.array([0, 0])` gives plain ints, which an env of floats may return at any step.
    if dtype == batch.dtype or batch.dtype.kind != "f" or dtype == np.int_:
        return True
    # The rows of the envs that ended come from `reset`, which may give another dtype than `step`.
    stepped = np.delete(batch, ended, axis=0)
    with np.errstate(all="ignore"):
        return np.array_equal(stepped.astype(dtype), stepped, equal_nan=True)


def _is_batch(batch: object, row: Any, count: int, numbers_too: bool = False) -> bool:
    """Tell whether Gymnasium could have made this of `count` values like the row."""
    if isinstance(batch, np.ndarray):
        try:
            return not isinstance(row, (Mapping, str)) and batch.shape == (count, *np.shape(row))
        except ValueError:  # A ragged row.
            return False
    if isinstance(batch, Mapping) and isinstance(row, Mapping):
        return _has_keys_of(batch, row) and all(_is_batch(batch[key], row[key], count, numbers_too) for key in batch)
    # Only a space of the user's own has numbers as entries. Otherwise these are the two halves of a `OneOf`'s value.
    entries = (numbers_too or not _is_number(row)) and _has_entries(batch, row, count)
    return entries or _has_parts(batch, row, count, numbers_too)


def _has_parts(batch: object, row: object, count: int, numbers_too: bool) -> bool:
    if not (type(batch) is tuple and isinstance(row, (tuple, list)) and len(batch) == len(row)):
        return False
    return all(_is_batch(column, part, count, numbers_too) for column, part in zip(batch, row, strict=True))


def _has_entries(batch: object, row: object, count: int) -> bool:
    if type(batch) is not tuple or len(batch) != count:
        return False
    return all(_alike(entry, row) for entry in batch[:_VALUES_COMPARED])


def _alike(one: Any, other: Any) -> bool:
    """Tell whether two values may come from one space. It errs on the side of yes."""
    if _kind(one) is not _kind(other):
        return False
    if _kind(one) is Mapping:
        return _has_keys_of(one, other) and all(_alike(one[key], other[key]) for key in one)
    if _kind(one) is not Sequence or all(len(pair) == 2 and isinstance(pair[0], Integral) for pair in (one, other)):
        return True  # A leaf, or a `OneOf`.
    as_tuple = len(one) == len(other) and all(map(_alike, one, other))
    return as_tuple or all(_alike(*pair) for pair in combinations([*one[:2], *other[:2]], 2))


def _kind(value: object) -> type:
    if type(value) in (tuple, list):
        return Sequence
    if isinstance(value, Mapping):
        return Mapping
    return Number if _is_number(value) else np.ndarray if isinstance(value, np.ndarray) else object


def _is_number(value: object) -> bool:
    return isinstance(value, (Number, np.bool_)) or getattr(value, "shape", None) == ()


def _has_keys_of(batch: Mapping[Any, Any], row: object) -> bool:
    """Gymnasium batches the keys of the space, and drops any others."""
    return isinstance(row, Mapping) and batch.keys() <= row.keys()
