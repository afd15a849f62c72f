# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from mpe2.simple_line.simple_line import raw_env as raw_env
from pettingzoo._typed import WrappedParallel, WrappedTurns

def env(**kwargs: Any) -> WrappedTurns[str] | Any: ...
def parallel_env(**kwargs: Any) -> WrappedParallel[str] | Any: ...
