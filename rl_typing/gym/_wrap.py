"""Keeping an env's type through a wrapper."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar, overload

from gymnasium import Env, Space
from gymnasium.vector import VectorEnv

from .._support.messages import path_text, repr_with_type
from ._identify import AnyEnv, AnyVectorEnv, check_is_env, check_nesting, inner_spaces, layers

if TYPE_CHECKING:
    from ._vector_variants import Wrapped

__all__ = ["wrap"]

Arguments = ParamSpec("Arguments")
SomeEnv = TypeVar("SomeEnv", bound=AnyEnv)
SomeVectorEnv = TypeVar("SomeVectorEnv", bound=AnyVectorEnv)

# These keep the spaces, but not the types of the values. By name, as importing them imports torch or JAX.
_CONVERTERS = {"ArrayConversion", "DictInfoToList", "JaxToNumpy", "JaxToTorch", "NumpyToTorch"}


@overload
def wrap(
    env: SomeEnv,
    wrapper: Callable[Concatenate[AnyEnv, Arguments], AnyEnv],
    /,
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> SomeEnv | Any: ...
@overload
def wrap(
    env: SomeVectorEnv,
    wrapper: Callable[Concatenate[AnyVectorEnv, Arguments], AnyVectorEnv],
    /,
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> SomeVectorEnv | Wrapped | Any: ...
def wrap(env: object, wrapper: Callable[..., object], /, *args: object, **kwargs: object) -> object:
    """Apply a wrapper and keep the env's type: `wrap(env, TimeLimit, max_episode_steps=100)`. Vector envs too.

    Raises `TypeError` if the wrapper changes the class, dtype or rank of a space. Apply such a wrapper yourself, and
    pass the result to `as_env`. Warns if episode statistics would be recorded from normalised rewards.
    """
    if not isinstance(env, VectorEnv):
        check_is_env(env, "wrap")
    vector, before = isinstance(env, VectorEnv), _parts(env)
    wrapped = wrapper(env, *args, **kwargs)
    name = getattr(wrapper, "__name__", type(wrapped).__name__)
    if not isinstance(wrapped, VectorEnv if vector else Env):
        raise TypeError(f"{name} must return {'a vector env' if vector else 'one env'}, not {repr_with_type(wrapped)}")
    # A function may apply several wrappers.
    for layer in takewhile(lambda layer: layer is not env, layers(wrapped)):
        if _is_gymnasiums(layer, _CONVERTERS):
            inner = type(layer).__name__
            raise TypeError(f"{inner} changes the types of what `step` returns: apply it without wrap, as {inner}(env)")
        if _is_gymnasiums(layer, {"RecordEpisodeStatistics"}) and _normalizes_rewards(layer):
            warnings.warn(
                "RecordEpisodeStatistics is outside NormalizeReward, so it logs normalised returns: apply it first",
                stacklevel=2,
            )
    after = _parts(wrapped)
    for place in (*before, *after):
        if (old := before.get(place, "nothing")) != (new := after.get(place, "nothing")):
            classes = ", ".join(type(space).__name__ for space in _spaces(wrapped).values())
            raise TypeError(
                f"{name} changes {place} from {old} to {new}, so the env's type no longer holds: "
                f"write {'as_vector_env' if vector else 'as_env'}({name}(env, ...), {classes})"
            )
    return wrapped


def _is_gymnasiums(env: object, names: set[str]) -> bool:
    return any(cls.__name__ in names and cls.__module__.startswith("gymnasium.") for cls in type(env).__mro__)


def _normalizes_rewards(env: object) -> bool:
    return any(_is_gymnasiums(layer, {"NormalizeReward"}) for layer in layers(env))


def _spaces(env: object) -> dict[str, Space[Any]]:
    prefix = "single_" if isinstance(env, VectorEnv) else ""
    return {name: getattr(env, name) for name in (f"{prefix}observation_space", f"{prefix}action_space")}


def _parts(env: object) -> dict[str, str]:
    """Describe each space and each space inside it, by its path, as far as a type can tell them apart."""
    parts: dict[str, str] = {}

    def add(root: str, path: tuple[object, ...], space: Any) -> None:
        has_axes = space.shape is not None and space.dtype is not None
        detail = f" of {space.dtype} with rank {len(space.shape or ())}" if has_axes else ""
        parts[path_text(root, path)] = f"a {type(space).__name__}{detail}"
        for key, inner in inner_spaces(space) or ():
            add(root, (*path, key), inner)

    for name, space in _spaces(env).items():
        check_nesting(space, name)
        add(name, (), space)
    return parts
