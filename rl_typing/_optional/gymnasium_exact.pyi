# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from gymnasium.spaces import *
from .fallback_gymnasium import *
from gymnasium.spaces import *
