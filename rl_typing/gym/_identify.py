"""Telling kinds of env and of space apart, with errors that say what to write."""

from collections import deque
from collections.abc import Iterator
from typing import Any, TypeAlias

from gymnasium import Env, Wrapper
from gymnasium.spaces import Box, Dict, MultiBinary, MultiDiscrete, OneOf, Sequence, Tuple
from gymnasium.vector import VectorEnv, VectorWrapper

from .._support.messages import repr_with_type, short_repr
from .._support.walk import leaves

AnyEnv: TypeAlias = Env[Any, Any]
AnyVectorEnv: TypeAlias = VectorEnv[Any, Any, Any]
ARRAY_SPACES = (Box, MultiBinary, MultiDiscrete)


def layers(env: object) -> Iterator[Any]:
    """Yield an env or a vector env, and then each one inside its wrappers."""
    yield env
    if isinstance(env, (Wrapper, VectorWrapper)):
        yield from layers(env.env)


def inner_spaces(space: object) -> list[tuple[object, object]] | None:
    """Return the spaces inside a composite space with their keys, and `None` for any other space."""
    if isinstance(space, Dict):
        return list(space.spaces.items())
    if isinstance(space, (Tuple, OneOf)):
        return list(enumerate(space.spaces))
    return [(0, space.feature_space)] if isinstance(space, Sequence) else None


def check_nesting(space: object, name: str) -> None:
    """Raise `ValueError` for a space that contains itself or is nested too deeply."""
    deque(leaves(space, name, inner_spaces), maxlen=0)


def check_is_env(value: object, caller: str, for_vectors: str = "pass one of the envs that it is made of") -> AnyEnv:
    """Return one Gymnasium env, or raise an error. `for_vectors` is the advice for a vector env."""
    if isinstance(value, Env):
        return value
    if isinstance(value, VectorEnv):
        raise TypeError(f"{caller} takes one env, but {short_repr(value)} is a vector env: {for_vectors}")
    raise TypeError(f"{caller} takes a gymnasium.Env, not {repr_with_type(value)}{_other_kind(value, 'make')}")


def check_is_vector_env(value: object) -> AnyVectorEnv:
    """Return a Gymnasium vector env, or raise an error."""
    if isinstance(value, VectorEnv):
        return value
    if isinstance(value, Env):
        raise TypeError(f"as_vector_env takes a vector env, but {short_repr(value)} is one env: write as_env")
    cause = _other_kind(value, "make_vec")
    raise TypeError(f"as_vector_env takes a gymnasium.vector.VectorEnv, not {repr_with_type(value)}{cause}")


def _other_kind(value: object, maker: str) -> str:
    if isinstance(value, str):
        return f": build it first, with {maker}({short_repr(value)})"
    if isinstance(value, type):
        return ": call the class to get an env"
    if hasattr(value, "possible_agents"):
        return ": it is a multi-agent env"
    if hasattr(value, "step_wait"):
        return ": it is a vector env with Stable-Baselines3's API, whose type is SB3VecEnvLike"
    return ""


def name_of(env: object) -> str:
    """Return an env's id, or else its repr."""
    spec = getattr(env, "spec", None)
    return short_repr(env) if spec is None else str(spec.id)
