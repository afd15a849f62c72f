# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo.env_registry.registration import register as register

_PACKAGE_ROOT: Any
_SOURCE_CACHE: dict[str, str]

def _module_source(module: str) -> str: ...
def _maybe_register_parallel(_id: str, _module: str, *, keyword: str = "parallel_env") -> None: ...

_atari_envs: Any
_module: Any
_butterfly_envs: Any
_classic_envs: Any
_sisl_envs: Any
