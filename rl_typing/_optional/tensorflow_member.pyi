# mypy: disable-error-code="assignment, import-not-found, import-untyped, misc, no-redef"
# mypy keeps the first binding of `Tensor`, and the other checkers the last.
from typing import TypeAlias

from tensorflow import *
from .fallbacks.member import *
from .tensorflow_or_member import tf

Tensor: TypeAlias = tf.Tensor
