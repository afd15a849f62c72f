# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo._typed import WrappedParallel, WrappedTurns
from pettingzoo.butterfly.pistonball.pistonball import ManualPolicy as ManualPolicy, raw_env as raw_env

def env(**kwargs: Any) -> WrappedTurns[str] | Any: ...
def parallel_env(**kwargs: Any) -> WrappedParallel[str] | Any: ...
