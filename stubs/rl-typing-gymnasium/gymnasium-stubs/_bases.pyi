"""What the restated classes share. This module is only a stub."""

# mypy: disable-error-code="misc, no-redef, type-var"

from typing import Any, Protocol, TypeAlias

from gymnasium.core import Wrapper
from gymnasium.vector.vector_env import VectorWrapper

from rl_typing._support.typevars import Act_co, Act_contra, ActSpace, Obs_co, ObsSpace
from rl_typing.gym import TypedEnv
from rl_typing.gym._rendering import Frame
from rl_typing.gym._spaces import Batched
from rl_typing.gym._vector_variants import WrappedEnvs

__all__ = ["ActSpace", "Act_contra", "EnvOf", "Keeping", "KeepingVector", "ObsSpace", "Obs_co", "VectorEnvOf"]

# A constructor takes either kind of env, and a plain one leaves the spaces open, so that `.n` passes. No env may match
# both protocols: with overloads, or with `Env` in a union, three checkers infer `Any` from the `| Any` of `make`.
class Typed(Protocol[Obs_co, Act_co, ObsSpace, ActSpace]):
    @property
    def _type_arguments(self) -> tuple[Obs_co, Act_co, ObsSpace, ActSpace]: ...

class Plain(Protocol[Obs_co, Act_contra]):
    @property
    def _np_random_seed(self) -> int | None: ...
    def step(self, action: Act_contra, /) -> tuple[Obs_co, Any, Any, Any, Any]: ...

class One(Protocol):
    def has_wrapper_attr(self, name: str, /) -> bool: ...

class Many(Protocol):
    @property
    def num_envs(self) -> int: ...

class TypedOne(Typed[Obs_co, Act_co, ObsSpace, ActSpace], One, Protocol): ...
class PlainOne(Plain[Obs_co, Act_contra], One, Protocol): ...
class TypedMany(Typed[Obs_co, Act_co, ObsSpace, ActSpace], Many, Protocol): ...
class PlainMany(Plain[Obs_co, Act_contra], Many, Protocol): ...

EnvOf: TypeAlias = TypedOne[Obs_co, Act_contra, ObsSpace, ActSpace] | PlainOne[Obs_co, Act_contra]
VectorEnvOf: TypeAlias = TypedMany[Obs_co, Act_contra, ObsSpace, ActSpace] | PlainMany[Obs_co, Act_contra]

# mypy keeps the bindings above, which it needs to infer the action. The others keep these, which ty needs.
EnvOf: TypeAlias = TypedOne[Obs_co, Act_contra, ObsSpace, ActSpace] | PlainOne[Any, Any]
VectorEnvOf: TypeAlias = TypedMany[Obs_co, Act_contra, ObsSpace, ActSpace] | PlainMany[Any, Any]

class Keeping(TypedEnv[Obs_co, Act_contra, ObsSpace, ActSpace], Wrapper[Obs_co, Any, Obs_co, Any]):
    # The render mode is not known here, and "rgb_array" is the one whose result scripts use.
    def render(self) -> Frame | Any: ...

class KeepingVector(WrappedEnvs[Obs_co, Act_contra, ObsSpace, ActSpace, Batched, Batched], VectorWrapper): ...
