"""Reading an env's wrappers and spaces, in any of the libraries, without importing one."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..._support.autoreset import declared_mode
from ..._support.messages import short_repr
from .._records import ActionSpace, Autoreset, Env, Lane
from .time_limits import has_time_limit, real_limit

_TIME_WRAPPERS = {"TimeAwareObservation", "TimeAwareObservationV0", "TimeFeatureWrapper"}


def class_names(value: object) -> set[str]:
    """Return the names of a value's class and of that class's bases."""
    return {cls.__name__ for cls in type(value).__mro__}


def sub_envs(env: object) -> list[Any]:
    """Return the envs of a vector env that keeps them in this process."""
    envs = getattr(env, "__dict__", {}).get("envs")
    return envs if isinstance(envs, list) and all(hasattr(each, "unwrapped") for each in envs) else []


def layers(env: object) -> Iterator[Any]:
    """Yield an env and those inside it, through wrappers of any kind and into a vector env's first sub-env."""
    seen: set[int] = set()
    while id(env) not in seen and (not seen or hasattr(type(env), "unwrapped")):
        seen.add(id(env))
        yield env
        own = getattr(env, "__dict__", {})
        env = next(iter(sub_envs(env)), own.get("venv", own.get("env", own.get("aec_env"))))


def places_of_layers(env: Any, is_vector: bool, lanes: int) -> dict[int, tuple[int, int | None]]:
    """Return, by `id`, each layer's depth and its lane, or `None` if it has all lanes. It covers the first lanes."""
    places: dict[int, tuple[int, int | None]] = {
        id(layer): (depth, None if is_vector else 0) for depth, layer in enumerate(layers(env))
    }
    for lane, sub_env in enumerate(sub_envs(env.unwrapped)[:lanes] if is_vector else []):
        places |= {id(layer): (-depth, lane) for depth, layer in enumerate(layers(sub_env), 1)}
    return places


def describe(env: Any, usual_autoreset: Autoreset | None) -> Env:
    """Return the record of a single env, or of a vector env, whose library has this usual mode."""
    all_layers, is_vector = list(layers(env)), usual_autoreset is not None
    record = Env(is_vector, has_time_wrapper=any(class_names(layer) & _TIME_WRAPPERS for layer in all_layers))
    # The wrappers in another process cannot be seen, and most envs have a limit.
    in_workers = is_vector and any(name in vars(env.unwrapped) for name in ("processes", "remotes"))
    record.has_time_limit = in_workers or any(map(has_time_limit, all_layers))
    record.real_limit = real_limit(all_layers)
    if usual_autoreset is not None:
        outer_layers = all_layers[: [*map(id, all_layers), id(env.unwrapped)].index(id(env.unwrapped))]
        declared = declared_mode(outer_layers, env.unwrapped)
        record.autoreset = Autoreset(declared) if declared else usual_autoreset
    spaces = [_one_action_space(layer) for layer in all_layers]
    # A wrapper that converts actions may have left its space as it was.
    is_reliable = not any("ActionWrapper" in class_names(layer) for layer in all_layers)
    actions = describe_actions(spaces[0], with_bounds=is_reliable and spaces[0] == spaces[-1])
    record.lanes = [Lane(record, actions) for _ in range(env.unwrapped.num_envs if is_vector else 1)]
    return record


def make_batch(record: Env, env: Any, count: int) -> None:
    """Correct the record of a plain env whose step has turned out to be a whole batch, as Isaac Lab's is."""
    declared = declared_mode([], env.unwrapped)
    record.is_vector, record.autoreset = True, Autoreset(declared) if declared else Autoreset.UNKNOWN
    space = getattr(env.unwrapped, "single_action_space", None) or _one_of_batch(_one_action_space(env), count)
    actions = describe_actions(space, with_bounds=False)
    record.lanes = [Lane(record, actions) for _ in range(count)]


def _one_of_batch(space: Any, count: int) -> Any:
    kinds, shape = class_names(space), list(getattr(space, "shape", None) or ())
    if "MultiDiscrete" in kinds and shape[0] == count:
        return space[0]
    is_batch = "Box" in kinds and len(shape) > 1 and shape[0] == count
    return type(space)(space.low[0], space.high[0], dtype=space.dtype) if is_batch else space


def _one_action_space(env: object) -> Any:
    # By class and instance, since old wrappers warn about each name that they pass on.
    has_single = "single_action_space" in getattr(env, "__dict__", {}) or hasattr(type(env), "single_action_space")
    if not has_single and getattr(getattr(env, "unwrapped", None), "is_vector_env", False):
        return _one_action_space(vars(env)["env"]) if "env" in vars(env) else None
    return getattr(env, "single_action_space" if has_single else "action_space", None)


def describe_actions(space: Any, with_bounds: bool = True) -> ActionSpace:
    """Return what the rules need of an action space."""
    kinds, text = class_names(space), short_repr(space)
    if "Box" in kinds:
        # A policy gives a mean for each number, and perhaps a standard deviation too.
        widths = frozenset({space.low.size, 2 * space.low.size})
        return ActionSpace(text, widths, 0, False, *_flat(space.low, space.high))
    if "MultiBinary" in kinds:
        return ActionSpace(text, frozenset({int(np.prod(space.shape))}))
    if not kinds & {"Discrete", "MultiDiscrete"}:
        return ActionSpace(text)
    counts, start = np.asarray(space.n if "Discrete" in kinds else space.nvec), getattr(space, "start", 0)
    bounds = _flat(start + 0 * counts, start + counts - 1) if with_bounds else ((), ())
    choices = int(counts) if "Discrete" in kinds else 0
    return ActionSpace(text, frozenset({int(counts.sum())}), choices, True, *bounds)


def _flat(low: Any, high: Any) -> tuple[Sequence[float], Sequence[float]]:
    return np.ravel(low).tolist(), np.ravel(high).tolist()
