"""`--time-limit`: shortening the limit that an env applies, and the copies of it that scripts read."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from multiprocessing import spawn
from typing import Any, ClassVar
from weakref import finalize

from ..._support.patching import patch, surround, surround_all
from .imports import after_imports

# As `TimeLimit`, Gymnasium's own vector envs, MiniGrid and PettingZoo call it.
_ATTRIBUTES = ("_max_episode_steps", "max_episode_steps", "max_steps", "max_cycles")
_LIBRARIES = ("gymnasium", "gym", "pettingzoo")


class _Setting:
    # Apart from `Context.active`, since a forked worker must still shorten the envs that it builds.
    limit: int | None = None
    # The limits that were shortened: by the `id` of an env's layer, or by its registered name.
    real: ClassVar[dict[object, int]] = {}


def has_time_limit(layer: object) -> bool:
    """Tell whether this layer of an env has a limit that can be shortened."""
    return any(_limits_of(layer))


def real_limit(layers: list[Any]) -> int | None:
    """Return the limit that an env would have had, if the audit has shortened it."""
    now = [own[name] for layer in layers for own, name in _limits_of(layer)]
    if not now or min(now) != _Setting.limit:
        return None
    given = [_Setting.real[id(layer)] for layer in layers if id(layer) in _Setting.real]
    return min(given, default=_Setting.real.get(getattr(getattr(layers[-1], "spec", None), "id", None)))


def shorten(limit: int, undo: ExitStack) -> None:
    """Shorten the limit of each env that is built from now on, here and in the workers that this process starts."""
    patch(undo, _Setting, "limit", limit)
    patch(undo, _Setting, "real", {})
    surround(undo, spawn, "get_preparation_data", _with_limit)
    after_imports({library: partial(_shorten_library, library, undo) for library in _LIBRARIES}, undo)


class _InWorker:
    """A spawned worker inherits no patch. It unpickles this before it imports the script."""

    def __reduce__(self) -> tuple[object, ...]:
        return _shorten_for_good, (_Setting.limit,)


def _with_limit(method: Callable[..., dict[str, object]], /, *args: object) -> object:
    return {**method(*args), "rl_typing_time_limit": _InWorker()}


def _shorten_for_good(limit: int) -> None:
    shorten(limit, ExitStack())


def _shorten_library(library: str, undo: ExitStack) -> None:
    package = sys.modules[library]
    if library == "pettingzoo":
        bases = [package.ParallelEnv, package.AECEnv]
    elif hasattr(package, "Env"):  # Otherwise it is a module of the script's own, with the same name.
        bases = [package.Env, *{package.vector.VectorEnv} - {*package.Env.__subclasses__()}]
        _shorten_registry(package.envs.registry, undo)
    else:
        return
    for base in bases:
        # BabyAI works out its limit anew at each reset.
        surround_all(undo, base, __init__=_then_shorten, reset=_then_shorten)


def _shorten_registry(registry: Any, undo: ExitStack) -> None:
    """Shorten the limit in each registered spec, which is where `spec.max_episode_steps` comes from."""
    for spec in (registry if isinstance(registry, dict) else registry.env_specs).values():
        if _Setting.limit and (spec.max_episode_steps or 0) > _Setting.limit:
            undo.callback(setattr, spec, "max_episode_steps", spec.max_episode_steps)
            _Setting.real[spec.id], spec.max_episode_steps = spec.max_episode_steps, _Setting.limit


def _limits_of(layer: object) -> Iterator[tuple[dict[str, Any], str]]:
    """Yield where a layer keeps a limit. Some of PettingZoo's envs keep theirs in a plain object inside."""
    own = getattr(layer, "__dict__", {})
    inner = None if hasattr(type(own.get("env")), "unwrapped") else own.get("env")
    for names in (own, getattr(inner, "__dict__", {})):
        yield from ((names, name) for name in _ATTRIBUTES if type(names.get(name)) is int)


def _then_shorten(method: Callable[..., object], env: Any, /, *args: object, **kwargs: object) -> object:
    result = method(env, *args, **kwargs)
    for own, name in _limits_of(env):
        if _Setting.limit and own[name] > _Setting.limit:
            if id(env) not in _Setting.real:
                finalize(env, _Setting.real.pop, id(env), None)
            _Setting.real[id(env)], own[name] = own[name], _Setting.limit
            if getattr(getattr(own.get("env"), "spec", None), "max_episode_steps", None):
                env.env.spec.max_episode_steps = _Setting.limit
    return result
