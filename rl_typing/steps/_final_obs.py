"""Putting the last observations of finished episodes back into a vector env's batch."""

from collections.abc import Mapping
from typing import Any

from .._optional import NumpyArray
from .._support.messages import path_text, repr_with_type
from ..tensors import is_numpy_array


def with_final_obs(obs: object, ended: NumpyArray, infos: Mapping[str, Any]) -> object:
    """Return `obs` itself if no env was reset in this step, and else a copy with those envs' rows replaced."""
    # Some simulators keep the key's old name, and ALE sends no mask.
    key = "final_obs" if "final_obs" in infos else "final_observation"
    if key not in infos:
        return obs
    rows = {env: _row(infos[key], env) for env, has_one in enumerate(infos.get(f"_{key}", ended)) if has_one}
    return _replaced(obs, rows, len(ended), ()) if rows else obs


def _row(batch: Any, env: int) -> object:
    return {key: _row(part, env) for key, part in batch.items()} if isinstance(batch, Mapping) else batch[env]


def _replaced(batch: object, rows: dict[int, Any], count: int, path: tuple[object, ...]) -> object:
    def part(key: object, column: object) -> object:
        return _replaced(column, {env: row[key] for env, row in rows.items()}, count, (*path, key))

    def all_rows(kind: type) -> bool:
        return all(isinstance(row, kind) for row in rows.values())

    if is_numpy_array(batch) and all(_holds_columns(batch, row, count) for row in rows.values()):
        copy = batch.copy()
        for env, row in rows.items():
            copy[env] = row
        return copy
    if isinstance(batch, Mapping) and all_rows(Mapping) and all(row.keys() == batch.keys() for row in rows.values()):
        return {key: part(key, column) for key, column in batch.items()}
    if isinstance(batch, tuple):
        # A `Tuple` space is batched part by part. Text, sequences and graphs come as a tuple with an entry per env.
        if len(batch) == count and not all(_holds_columns(batch, row, count) for row in rows.values()):
            return tuple(rows.get(env, entry) for env, entry in enumerate(batch))
        if all_rows(tuple) and {len(row) for row in rows.values()} == {len(batch)}:
            return tuple(part(position, column) for position, column in enumerate(batch))
    raise ValueError(
        f"the final observation, {repr_with_type(next(iter(rows.values())))}, does not fit a row of "
        f"{path_text('obs', path)}, {repr_with_type(batch)}: "
        "if a vector wrapper changes the observations, wrap each env instead"
    )


def _holds_columns(batch: object, row: object, count: int) -> bool:
    if is_numpy_array(batch):
        import numpy as np

        return not isinstance(row, Mapping) and batch.shape == (count, *np.asarray(row).shape)
    if isinstance(batch, tuple) and isinstance(row, tuple) and len(batch) == len(row):
        pairs = zip(batch, row, strict=True)
        return any(isinstance(part, str) or _holds_columns(column, part, count) for column, part in pairs)
    return isinstance(batch, Mapping) and isinstance(row, Mapping)
