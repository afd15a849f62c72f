# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

__version__: str

def register_mpe2_envs() -> None: ...
def __getattr__(env_name: str) -> Any: ...
