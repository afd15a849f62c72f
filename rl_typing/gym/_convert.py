"""Giving a type to an env that was built without one, after checking its spaces."""

# mypy: disable-error-code="overload-overlap"

# `Box[Any]` cannot be evaluated before Gymnasium 1.4.
from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol, TypeVar, get_origin, overload

from gymnasium import Space
from gymnasium.spaces import Box, Dict, MultiDiscrete
from gymnasium.vector import AutoresetMode

from ._action_types import AnyArray, BoxAction, DiscreteActionOrItem, IntArray, IntArrayOrList
from ._autoreset import check_mode
from ._identify import AnyEnv, AnyVectorEnv, check_is_env, check_is_vector_env
from ._space_types import check_alias, check_spaces
from ._typed import TypedEnv, TypedVectorEnv

if TYPE_CHECKING:
    from ._spaces import Batched, Discrete

__all__ = ["as_env", "as_vector_env"]

SomeObsSpace = TypeVar("SomeObsSpace", bound=Space[Any])
SomeTypedEnv = TypeVar("SomeTypedEnv", bound=TypedEnv)
SomeTypedVectorEnv = TypeVar("SomeTypedVectorEnv", bound=TypedVectorEnv[Any, Any, Any, Any, Any, Any, Any])
SomeActSpace = TypeVar("SomeActSpace", bound=Space[Any])


class DiscreteSpace(Protocol):
    """`Discrete`, which is generic in some releases only: ty would take any class for `Discrete[Any]` in the others."""

    @property
    def n(self) -> object: ...
    @property
    def start(self) -> object: ...


# The `| Any` loses no catch, and lets mypy accept `env = Wrapper(env)` and `obs = obs.tolist()`.
@overload
def as_env(
    env: AnyEnv, observation_space: type[Box], action_space: type[DiscreteSpace]
) -> TypedEnv[AnyArray, DiscreteActionOrItem, Box[Any], Discrete] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[Box], action_space: type[Box]
) -> TypedEnv[AnyArray, BoxAction, Box[Any], Box[Any]] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[Box], action_space: type[SomeActSpace]
) -> TypedEnv[AnyArray, Any, Box[Any], SomeActSpace] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[DiscreteSpace], action_space: type[DiscreteSpace]
) -> TypedEnv[int, DiscreteActionOrItem, Discrete, Discrete] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[DiscreteSpace], action_space: type[Box]
) -> TypedEnv[int, BoxAction, Discrete, Box[Any]] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[DiscreteSpace], action_space: type[SomeActSpace]
) -> TypedEnv[int, Any, Discrete, SomeActSpace] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[Dict], action_space: type[DiscreteSpace]
) -> TypedEnv[dict[str, Any], DiscreteActionOrItem, Dict, Discrete] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[Dict], action_space: type[Box]
) -> TypedEnv[dict[str, Any], BoxAction, Dict, Box[Any]] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[Dict], action_space: type[SomeActSpace]
) -> TypedEnv[dict[str, Any], Any, Dict, SomeActSpace] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[SomeObsSpace], action_space: type[DiscreteSpace]
) -> TypedEnv[Any, DiscreteActionOrItem, SomeObsSpace, Discrete] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[SomeObsSpace], action_space: type[Box]
) -> TypedEnv[Any, BoxAction, SomeObsSpace, Box[Any]] | Any: ...
@overload
def as_env(
    env: AnyEnv, observation_space: type[SomeObsSpace], action_space: type[SomeActSpace]
) -> TypedEnv[Any, Any, SomeObsSpace, SomeActSpace] | Any: ...
@overload
def as_env(env: AnyEnv, observation_space: type[SomeTypedEnv], /) -> SomeTypedEnv | Any: ...
def as_env(env: object, observation_space: object, action_space: object = None) -> object:
    """Check the classes of an env's spaces, and return the same env with their types: `as_env(env, Box, Discrete)`.

    For an id from a command line, and after wrappers that change a space. With a `TypedEnv` alias in place of the two
    classes, it checks dtypes, ranks and keys too. Raises `TypeError` for other spaces, or for a vector env.
    """
    env = check_is_env(env, "as_env", "write as_vector_env")
    spaces = (env.observation_space, env.action_space)
    if action_space is None and get_origin(observation_space) is TypedEnv:
        check_alias("as_env", env, spaces, observation_space)
    else:
        check_spaces("as_env", env, spaces, (observation_space, action_space))
    return env


@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[Box],
    action_space: type[DiscreteSpace],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[AnyArray, IntArrayOrList, Box[Any], Discrete, Box[Any], MultiDiscrete] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[Box],
    action_space: type[Box],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[AnyArray, BoxAction, Box[Any], Box[Any], Box[Any], Box[Any]] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[Box],
    action_space: type[SomeActSpace],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[AnyArray, Any, Box[Any], SomeActSpace, Box[Any], Batched] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[DiscreteSpace],
    action_space: type[DiscreteSpace],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[IntArray, IntArrayOrList, Discrete, Discrete, MultiDiscrete, MultiDiscrete] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[DiscreteSpace],
    action_space: type[Box],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[IntArray, BoxAction, Discrete, Box[Any], MultiDiscrete, Box[Any]] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[DiscreteSpace],
    action_space: type[SomeActSpace],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[IntArray, Any, Discrete, SomeActSpace, MultiDiscrete, Batched] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[Dict],
    action_space: type[DiscreteSpace],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[dict[str, Any], IntArrayOrList, Dict, Discrete, Dict, MultiDiscrete] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[Dict],
    action_space: type[Box],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[dict[str, Any], BoxAction, Dict, Box[Any], Dict, Box[Any]] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[Dict],
    action_space: type[SomeActSpace],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[dict[str, Any], Any, Dict, SomeActSpace, Dict, Batched] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[SomeObsSpace],
    action_space: type[DiscreteSpace],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[Any, IntArrayOrList, SomeObsSpace, Discrete, Batched, MultiDiscrete] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[SomeObsSpace],
    action_space: type[Box],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[Any, BoxAction, SomeObsSpace, Box[Any], Batched, Box[Any]] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv,
    observation_space: type[SomeObsSpace],
    action_space: type[SomeActSpace],
    *,
    autoreset: AutoresetMode | str | None = None,
) -> TypedVectorEnv[Any, Any, SomeObsSpace, SomeActSpace, Batched, Batched] | Any: ...
@overload
def as_vector_env(
    envs: AnyVectorEnv, observation_space: type[SomeTypedVectorEnv], /, *, autoreset: AutoresetMode | str | None = None
) -> SomeTypedVectorEnv | Any: ...
def as_vector_env(
    envs: object, observation_space: object, action_space: object = None, *, autoreset: object = None
) -> object:
    """Check the classes of one env's spaces, and return the same envs typed: `as_vector_env(envs, Box, Discrete)`.

    Name the single spaces, not the batched ones, or give a `TypedVectorEnv` alias, which checks dtypes, ranks and keys
    too. Raises `TypeError` for other spaces or for a single env, and with `autoreset=`, `ValueError` for another mode.
    Code that stores `next_obs` at every step needs `autoreset=AutoresetMode.SAME_STEP`, which is not the default.
    """
    envs = check_is_vector_env(envs)
    spaces = (envs.single_observation_space, envs.single_action_space)
    if action_space is None and get_origin(observation_space) is TypedVectorEnv:
        check_alias("as_vector_env", envs, (*spaces, envs.observation_space, envs.action_space), observation_space)
    elif action_space is None and get_origin(observation_space) is TypedEnv:
        raise TypeError("as_vector_env takes an alias of TypedVectorEnv, not of TypedEnv: give that one to as_env")
    else:
        check_spaces("as_vector_env", envs, spaces, (observation_space, action_space))
    if autoreset is not None:
        check_mode(envs, autoreset)
    return envs
