# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo._typed import WrappedTurns
from pettingzoo.classic.go.go import raw_env as raw_env

def env(**kwargs: Any) -> WrappedTurns[str] | Any: ...
