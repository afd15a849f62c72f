# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
from typing import Any, TypeAlias

import numpy as np

# `NDArray[Any]`, spelt out: under mypy's `follow_imports = skip`, `numpy.typing` is `Any`.
NumpyArray: TypeAlias = np.ndarray[tuple[Any, ...], np.dtype[Any]]
