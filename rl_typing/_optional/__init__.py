"""Classes of libraries that may be missing, each with a static face and a run-time face.

Static face: the real class where the library is installed, else a fallback, never `Any`. A plain import of a missing
library gives `Any`, and one `Any` in a union lets everything pass. A star import of it binds nothing, so each `.pyi`
file here puts a fallback between two star imports: mypy keeps the first binding, the other checkers the last.

- A `*_member` module is for unions and constrained TypeVars. It falls back to a member that is there anyway. With
  `Never` there, mypy infers `Any` for arithmetic.
- An `*_exact` module is for `TypeIs` targets and for unions with no sure member. It falls back to `Never`. With a real
  class there, the code after `if is_torch_tensor(x): return` would be unreachable, and so unchecked.
- A fallback alias must be bound by an import: pyright reads one that is assigned in the fallback module as Unknown.

No specification fixes this behaviour. The negative cases, run with NumPy alone, fail the day a checker changes it.

Run-time face: a stand-in class from `standins`, never a quoted name, so that annotations can be read and pickled.
"""

import sys
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    import numpy as np

    from .gymnasium_exact import Space
    from .jax_exact import Array as JaxArray
    from .jax_member import Array as JaxArrayMember
    from .keras_protocols import KerasModel, KerasOptimizer, KerasVariable
    from .numpy_array import NumpyArray
    from .tensorflow_exact import Tensor as TfTensor, Variable as TfVariable
    from .tensorflow_member import Tensor as TfTensorMember
    from .torch_exact import Module as TorchModule, Optimizer as TorchOptimizer, Tensor as TorchTensor
    from .torch_member import Tensor as TorchTensorMember, device as TorchDeviceMember

    # As a `TypeIs` target, only this spelling makes mypy rule out an `NDArray[np.float32]` in the other branch.
    AnyNumpyArray: TypeAlias = np.ndarray[Any, Any]
    NumpyBool: TypeAlias = np.bool_
    NumpyIndexArray: TypeAlias = np.ndarray[Any, np.dtype[np.bool_ | np.integer[Any]]]
    if sys.version_info >= (3, 11):
        NumpyBoolVector: TypeAlias = np.ndarray[tuple[int], np.dtype[np.bool_]]
        NumpyIntegerWithNoAxes: TypeAlias = np.ndarray[tuple[()], np.dtype[np.integer[Any]]]
    else:
        # In NumPy 2.2, the last for Python 3.10, an `NDArray` fits no rank.
        NumpyBoolVector: TypeAlias = np.ndarray[Any, np.dtype[np.bool_]]
        NumpyIntegerWithNoAxes: TypeAlias = np.ndarray[Any, np.dtype[np.integer[Any]]]
    NumpyFloating: TypeAlias = np.floating[Any]
    NumpyInteger: TypeAlias = np.integer[Any]
    NumpyGenerator: TypeAlias = np.random.Generator
    NumpyRandomState: TypeAlias = np.random.RandomState
else:
    from .standins import (
        JaxArray,
        KerasModel,
        KerasOptimizer,
        KerasVariable,
        NumpyArray,
        NumpyBool,
        NumpyFloating,
        NumpyGenerator,
        NumpyInteger,
        NumpyRandomState,
        Space,
        TfTensor,
        TfVariable,
        TorchDevice as TorchDeviceMember,
        TorchModule,
        TorchOptimizer,
        TorchTensor,
    )

    AnyNumpyArray = NumpyIndexArray = NumpyBoolVector = NumpyIntegerWithNoAxes = NumpyArray
    JaxArrayMember, TfTensorMember, TorchTensorMember = JaxArray, TfTensor, TorchTensor

__all__ = [
    "AnyNumpyArray",
    "JaxArray",
    "JaxArrayMember",
    "KerasModel",
    "KerasOptimizer",
    "KerasVariable",
    "NumpyArray",
    "NumpyBool",
    "NumpyBoolVector",
    "NumpyFloating",
    "NumpyGenerator",
    "NumpyIndexArray",
    "NumpyInteger",
    "NumpyIntegerWithNoAxes",
    "NumpyRandomState",
    "Space",
    "TfTensor",
    "TfTensorMember",
    "TfVariable",
    "TorchDeviceMember",
    "TorchModule",
    "TorchOptimizer",
    "TorchTensor",
    "TorchTensorMember",
]
