"""What real envs take as actions: wider than what their spaces' `sample` returns."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from ..steps import DiscreteAction

AnyArray: TypeAlias = np.ndarray[Any, np.dtype[Any]]
FloatArray: TypeAlias = np.ndarray[Any, np.dtype[np.floating[Any]]]
Float32Array: TypeAlias = np.ndarray[Any, np.dtype[np.float32]]
IntArray: TypeAlias = np.ndarray[Any, np.dtype[np.integer[Any]]]

# torch types `action.item()` as perhaps a float, so a discrete env must take one.
IntOrItem: TypeAlias = int | np.integer[Any] | float
DiscreteActionOrItem: TypeAlias = DiscreteAction | float
FloatArrayOrList: TypeAlias = FloatArray | Sequence[float | np.floating[Any]]
IntArrayOrList: TypeAlias = IntArray | Sequence[DiscreteActionOrItem]
FloatArraysOrList: TypeAlias = FloatArray | Sequence[FloatArrayOrList]

# A `Box` that is only known by its class may hold integers.
BoxAction: TypeAlias = AnyArray | Sequence[Any]
