# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.
from typing import Any

from pettingzoo._typed import WrappedParallel, WrappedTurns
from pettingzoo.butterfly.knights_archers_zombies.knights_archers_zombies import raw_env as raw_env
from pettingzoo.butterfly.knights_archers_zombies.manual_policy import ManualPolicy as ManualPolicy

def env(**kwargs: Any) -> WrappedTurns[Any] | Any: ...
def parallel_env(**kwargs: Any) -> WrappedParallel[Any] | Any: ...
