# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from collections.abc import Iterable
from types import ModuleType
from typing import Any

class DeprecatedEnv(ImportError): ...

CREATE_ENV_WITHOUT_REGISTRY: str
REMOVED_ENVS: dict[str, str]

class RemovedEnv(AttributeError): ...

class DeprecatedModule:
    env: Any
    raw_env: Any
    parallel_env: Any
    manual_control: Any

    def __init__(self, name: str, old_version: str | int, new_version: str | int) -> None: ...

def is_env(env_name: str) -> bool: ...
def deprecated_handler(
    env_name: str, module_path: Iterable[str], module_name: str
) -> DeprecatedModule | ModuleType: ...
