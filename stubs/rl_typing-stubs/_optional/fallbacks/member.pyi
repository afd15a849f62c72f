# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# Not the bare `ndarray`: in older NumPy its parameters have no defaults, and strict pyright reports them as unknown.
from builtins import str as device

from ..numpy_array import NumpyArray as Array
from ..numpy_array import NumpyArray as Tensor

__all__ = ["Array", "Tensor", "device"]
