# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from functools import lru_cache

from pettingzoo.env_registry.exceptions import (
    NameNotFound as NameNotFound,
    NamespaceNotFound as NamespaceNotFound,
    VersionNotFound as VersionNotFound,
)
from pettingzoo.env_registry.spec import (
    EnvSpec as EnvSpec,
    _normalize_env_id as _normalize_env_id,
    _parse_env_id as _parse_env_id,
)

def find_spec(registry: dict[str, EnvSpec], env_id: str) -> EnvSpec: ...
@lru_cache
def _get_env_id(namespace: str | None, name: str, version: int | None) -> str: ...
def _find_highest_version(registry: dict[str, EnvSpec], namespace: str | None, name: str) -> int | None: ...
