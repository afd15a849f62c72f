# mypy: disable-error-code="no-redef"
import sys
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# `NDArray[Any]`, spelt out: under mypy's `follow_imports = skip`, `numpy.typing` is `Any`.
NumpyArray: TypeAlias = np.ndarray[tuple[Any, ...], np.dtype[Any]]

# mypy keeps the first definition. With NumPy 2.6, which needs this Python, ty lets `abs(x)` pass only by this name.
if sys.version_info >= (3, 12):
    NumpyArray: TypeAlias = NDArray[Any]
