# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Keeping an env's type through a wrapper."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar, overload

from ._identify import AnyEnv, AnyVectorEnv
from ._vector_variants import Wrapped

__all__ = ["wrap"]
Arguments = ParamSpec("Arguments")
SomeEnv = TypeVar("SomeEnv", bound=AnyEnv)
SomeVectorEnv = TypeVar("SomeVectorEnv", bound=AnyVectorEnv)

@overload
def wrap(
    env: SomeEnv,
    wrapper: Callable[Concatenate[AnyEnv, Arguments], AnyEnv],
    /,
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> SomeEnv | Any:
    """Apply a wrapper and keep the env's type: `wrap(env, TimeLimit, max_episode_steps=100)`. Vector envs too.

    Raises `TypeError` if the wrapper changes the class, dtype or rank of a space. Apply such a wrapper yourself, and
    pass the result to `as_env`. Warns if episode statistics would be recorded from normalised rewards.
    """

@overload
def wrap(
    env: SomeVectorEnv,
    wrapper: Callable[Concatenate[AnyVectorEnv, Arguments], AnyVectorEnv],
    /,
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> SomeVectorEnv | Wrapped | Any:
    """Apply a wrapper and keep the env's type: `wrap(env, TimeLimit, max_episode_steps=100)`. Vector envs too.

    Raises `TypeError` if the wrapper changes the class, dtype or rank of a space. Apply such a wrapper yourself, and
    pass the result to `as_env`. Warns if episode statistics would be recorded from normalised rewards.
    """
