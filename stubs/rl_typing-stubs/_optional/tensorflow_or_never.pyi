# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="assignment, import-not-found, import-untyped, misc, no-redef"
# As `tensorflow_or_member.pyi`, with the other fallback.
from .fallbacks import never as tf
from tensorflow.lite.python.tflite_convert import *

__all__ = ["tf"]
