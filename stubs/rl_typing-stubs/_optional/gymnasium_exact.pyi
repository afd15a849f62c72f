# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
from typing import Final

from .fallbacks.gymnasium import *

# mypy takes this name for true, and so never reads Gymnasium for the core. With NumPy 2.6, it stalls there.
MYPY: Final = False
if not MYPY:
    from gymnasium.spaces import *
