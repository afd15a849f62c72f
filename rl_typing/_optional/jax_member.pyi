# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from jax import *
from .fallbacks.member import *
from jax import *
