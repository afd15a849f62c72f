# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="assignment, import-not-found, import-untyped, misc, no-redef"
# pyright and pyrefly bundle stubs for TensorFlow, so `from tensorflow import *` finds a `Tensor` without the package.
# Those stubs lack this module, which says `import tensorflow as tf`, so it rebinds `tf` only where TensorFlow is.
# It takes a module of its own, as checkers unite the two bindings in the module that has them.
from .fallbacks import member as tf
from tensorflow.lite.python.tflite_convert import *

__all__ = ["tf"]
