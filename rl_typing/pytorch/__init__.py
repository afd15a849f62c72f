"""torch's own classes, with precise types: `from rl_typing.pytorch import Module`. Imports torch."""

from typing import TYPE_CHECKING

try:
    import torch  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"rl_typing.pytorch needs torch ({error}): pip install torch", name=error.name) from error

from ._broadcast import *
from ._devices import *
from ._distributions import *
from ._module import *

if not TYPE_CHECKING:
    from . import _broadcast, _devices, _distributions, _module

    __all__ = []
    __all__ += _broadcast.__all__
    __all__ += _devices.__all__
    __all__ += _distributions.__all__
    __all__ += _module.__all__
