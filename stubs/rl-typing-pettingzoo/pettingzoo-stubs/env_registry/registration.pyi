# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from collections.abc import Callable
from typing import Any, Literal, overload

from pettingzoo._typed import MadeParallel, MadeTurns
from pettingzoo.env_registry.exceptions import FailedToImport as FailedToImport
from pettingzoo.env_registry.helpers import find_spec as find_spec
from pettingzoo.env_registry.spec import EnvSpec as EnvSpec, _load_env_creator as _load_env_creator
from pettingzoo.env_registry.types import EnvType as EnvType, _AECEnv as _AECEnv, _ParallelEnv as _ParallelEnv
from pettingzoo.utils.env import AECEnv as AECEnv, ParallelEnv as ParallelEnv

aec_registry: dict[str, EnvSpec]
parallel_registry: dict[str, EnvSpec]

@overload
def register(
    env_type: Literal["aec"],
    id: str,
    entry_point: Callable[..., _AECEnv] | str | None = ...,
    *,
    max_cycles: int | None = ...,
    kwargs: dict[str, Any] | None = ...,
) -> None: ...
@overload
def register(
    env_type: Literal["parallel"],
    id: str,
    entry_point: Callable[..., _ParallelEnv] | str | None = ...,
    *,
    max_cycles: int | None = ...,
    kwargs: dict[str, Any] | None = ...,
) -> None: ...
@overload
def make(
    env_type: Literal["aec"], id: str | EnvSpec, *, max_cycles: int | None = ..., **kwargs: Any
) -> MadeTurns | Any: ...
@overload
def make(
    env_type: Literal["parallel"], id: str | EnvSpec, *, max_cycles: int | None = ..., **kwargs: Any
) -> MadeParallel | Any: ...
def spec(env_type: EnvType, id: str) -> EnvSpec: ...
def pprint_registry() -> None: ...
def _get_registry(env_type: EnvType) -> dict[str, EnvSpec]: ...
