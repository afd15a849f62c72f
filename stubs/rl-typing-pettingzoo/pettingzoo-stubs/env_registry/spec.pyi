# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from pettingzoo.env_registry.exceptions import PettingZooRegistryError as PettingZooRegistryError
from pettingzoo.env_registry.types import _AECEnv as _AECEnv, _ParallelEnv as _ParallelEnv

ENV_ID_PARSING: Any
UNDERSCORE_NORMALIZATION: Any

@lru_cache
def _normalize_env_id(env_id: str) -> str: ...

@dataclass(frozen=True, slots=True)
class EnvSpec:
    id: str
    entry_point: Callable[..., Any] | str | None = ...
    kwargs: dict[str, Any] = field(default_factory=dict)
    max_cycles: int | None = field(default=None)
    namespace: str | None = field(init=False)
    name: str = field(init=False)
    version: int | None = field(init=False)

    def __post_init__(self) -> None: ...
    def make(self, **kwargs: Any) -> _AECEnv | _ParallelEnv: ...

@lru_cache
def _parse_env_id(env_id: str) -> tuple[str | None, str, int | None]: ...
@lru_cache
def _load_env_creator(entry_point: Callable[..., Any] | str | None) -> Callable[..., Any]: ...
