# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from tensorflow import *
from .fallbacks.member import *
from tensorflow import *
