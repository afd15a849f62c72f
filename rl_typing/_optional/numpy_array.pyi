from typing import Any, TypeAlias

import numpy as np

# `NDArray[Any]`, spelt out: under mypy's `follow_imports = skip`, `numpy.typing` is `Any`.
NumpyArray: TypeAlias = np.ndarray[tuple[Any, ...], np.dtype[Any]]
