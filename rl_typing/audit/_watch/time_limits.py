"""`--time-limit`: shortening the limit that an env applies, and the copies of it that scripts read."""

from collections.abc import Callable
from typing import Any

from ..._support.patching import patch, surround_all
from . import Context

# As `TimeLimit`, Gymnasium's own vector envs, MiniGrid and PettingZoo call it.
_ATTRIBUTES = ("_max_episode_steps", "max_episode_steps", "max_steps", "max_cycles")


class _Setting:
    # Apart from `Context.active`, since a forked worker must still shorten the envs that it builds.
    limit: int | None = None


def has_time_limit(env: object) -> bool:
    """Tell whether this layer of an env has a limit that can be shortened."""
    return any(type(getattr(env, "__dict__", {}).get(name)) is int for name in _ATTRIBUTES)


def shorten_when_built(context: Context, base: type) -> None:
    """Shorten the limit of each env of this family that is built from now on."""
    if context.run.time_limit:
        patch(context.undo, _Setting, "limit", context.run.time_limit)
        surround_all(context.undo, base, __init__=_build)


def shorten_registry(context: Context, registry: Any) -> None:
    """Shorten the limit in each registered spec, which is where `spec.max_episode_steps` comes from."""
    if limit := context.run.time_limit:
        for spec in (registry if isinstance(registry, dict) else registry.env_specs).values():
            if (spec.max_episode_steps or 0) > limit:
                context.undo.callback(setattr, spec, "max_episode_steps", spec.max_episode_steps)
                spec.max_episode_steps = limit


def _build(method: Callable[..., None], env: Any, /, *args: object, **kwargs: object) -> None:
    method(env, *args, **kwargs)
    own = getattr(env, "__dict__", {})
    for name in _ATTRIBUTES:
        if _Setting.limit and type(own.get(name)) is int and own[name] > _Setting.limit:
            own[name] = _Setting.limit
            if getattr(getattr(own.get("env"), "spec", None), "max_episode_steps", None):
                env.env.spec.max_episode_steps = _Setting.limit
