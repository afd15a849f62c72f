# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from tensorflow import *
from .fallback_member import *
from tensorflow import *
