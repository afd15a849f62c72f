from typing import Any, TypeAlias

from numpy.typing import NDArray

NumpyArray: TypeAlias = NDArray[Any]
