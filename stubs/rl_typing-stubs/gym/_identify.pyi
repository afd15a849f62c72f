# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Telling kinds of env and of space apart, with errors that say what to write."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from gymnasium import Env
from gymnasium.spaces import Box, MultiBinary, MultiDiscrete
from gymnasium.vector import VectorEnv

AnyEnv: TypeAlias = Env[Any, Any]
AnyVectorEnv: TypeAlias = VectorEnv[Any, Any, Any]
ARRAY_SPACES = (Box, MultiBinary, MultiDiscrete)

def layers(env: object) -> Iterator[Any]:
    """Yield an env or a vector env, and then each one inside its wrappers."""

def inner_spaces(space: object) -> list[tuple[object, object]] | None:
    """Return the spaces inside a composite space with their keys, and `None` for any other space."""

def check_nesting(space: object, name: str) -> None:
    """Raise `ValueError` for a space that contains itself or is nested too deeply."""

def check_is_env(value: object, caller: str, for_vectors: str = "pass one of the envs that it is made of") -> AnyEnv:
    """Return one Gymnasium env, or raise an error. `for_vectors` is the advice for a vector env."""

def check_is_vector_env(value: object) -> AnyVectorEnv:
    """Return a Gymnasium vector env, or raise an error."""

def name_of(env: object) -> str:
    """Return an env's id, or else its repr."""
