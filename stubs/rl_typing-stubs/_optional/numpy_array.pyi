# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
from typing import Any, TypeAlias

from numpy.typing import NDArray

NumpyArray: TypeAlias = NDArray[Any]
