# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from gymnasium.spaces import *
from .fallbacks.gymnasium import *
from gymnasium.spaces import *
