# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from gymnasium.spaces import *
from .fallbacks.gymnasium import *
from gymnasium.spaces import *
