# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="assignment, import-not-found, import-untyped, misc, no-redef"
# mypy keeps the first binding of each name, and the other checkers the last.
from typing import TypeAlias

from tensorflow import *
from .fallbacks.never import *
from .tensorflow_or_never import tf

Tensor: TypeAlias = tf.Tensor
Variable: TypeAlias = tf.Variable
