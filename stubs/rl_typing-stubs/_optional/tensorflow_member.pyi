# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from tensorflow import *
from .fallbacks.member import *
from tensorflow import *
