"""Holding an env's spaces against the classes or the alias that its caller names."""

from copy import deepcopy
from typing import Any, get_args, get_origin

import numpy as np
from gymnasium import Space, spaces

from .._support.defaults import filled
from .._support.hints import EachOfThese, OneOfThese, choices, dtype_fits, hint_fault
from .._support.messages import repr_with_type, short_repr
from ._declared import declared_types
from ._identify import ARRAY_SPACES, check_nesting, name_of

_ADVICE = {
    "as_env": "If you generated it, do that again",
    "as_vector_env": "A vector env's type describes whole batches, as the VectorEnv alias of `rl-typing types` does",
}


def check_spaces(caller: str, env: object, found: tuple[Any, ...], wanted: tuple[object, ...]) -> None:
    """Raise an error unless the spaces, observation first, have the wanted classes, and any dtype that is given."""
    call = f"{caller}(..., {', '.join(type(space).__name__ for space in found[:2])})"
    names = ("observation", "action", "batched observation", "batched action")
    for name, space, hint in zip(names, found, wanted, strict=False):
        check_nesting(space, f"the {name} space")
        kind = get_origin(hint) or hint
        if not (isinstance(kind, type) and issubclass(kind, Space)):
            raise TypeError(f"{caller} takes the class of the {name} space, not {repr_with_type(hint)}: write {call}")
        if not (isinstance(space, kind) and _has_dtype(space, hint)):
            shown = kind.__name__ + (f" of {get_args(hint)[0].__name__}" if isinstance(space, kind) else "")
            raise TypeError(
                f"the {name} space of {name_of(env)} is {short_repr(space)}, not a {shown}: "
                f"choose an env that fits this code, or write {call}"
            )


def _has_dtype(space: Space[Any], hint: object) -> bool:
    if get_origin(hint) not in (*ARRAY_SPACES, spaces.Discrete):
        return True
    kinds = [get_origin(kind) or kind for kind in choices(get_args(hint)[0])]
    return any(not (isinstance(k, type) and issubclass(k, np.generic)) or dtype_fits(space.dtype, k) for k in kinds)


def check_alias(caller: str, env: Any, found: tuple[Any, ...], alias: Any) -> None:
    """Raise an error unless the spaces fit an alias of `TypedEnv` or `TypedVectorEnv`, in its order."""
    arguments = filled(get_origin(alias).__parameters__, get_args(alias))
    check_spaces(caller, env, found, tuple(Space if hint is Any else hint for hint in arguments[2:]))
    for name, space, hint in zip(("obs", "action"), (env.observation_space, env.action_space), arguments, strict=False):
        if fault := hint_fault(_example(space), hint, name):
            raise TypeError(f"the env's spaces do not fit the type: {fault}. {_ADVICE[caller]}")


def _example(space: Space[Any]) -> object:
    """Return a value that stands for every branch of a space."""
    if isinstance(space, ARRAY_SPACES):
        array = np.broadcast_to(np.zeros((), space.dtype), space.shape)
        return array if space.shape else OneOfThese(array, array[()])
    if isinstance(space, spaces.Discrete):
        return EachOfThese([space.start, space.start + space.n - 1])
    if isinstance(space, spaces.Text):
        return space.characters[:1] * space.min_length
    if isinstance(space, spaces.Graph):
        return spaces.GraphInstance(np.zeros(1), None, None)
    if isinstance(space, spaces.Dict):
        return {key: _example(inner) for key, inner in space.spaces.items()}
    if isinstance(space, spaces.Tuple):
        return tuple(map(_example, space.spaces))
    if isinstance(space, spaces.Sequence):
        return _example(space.stacked_feature_space) if space.stack else (_example(space.feature_space),)
    if isinstance(space, spaces.OneOf):
        return EachOfThese([(np.int64(at), _example(inner)) for at, inner in enumerate(space.spaces)])
    return _own_example(space)


def _own_example(space: Space[Any]) -> object:
    try:
        return deepcopy(space).sample()
    except NotImplementedError:
        (declared,) = declared_types(type(space), Space)
        kinds: list[Any] = [bool, bytes, float, int, str]
        return kinds[kinds.index(declared)]() if declared in kinds else OneOfThese()
