# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from jax import *
from .fallbacks.never import *
from jax import *
