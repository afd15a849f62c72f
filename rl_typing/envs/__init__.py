"""What environments offer, as protocols that the libraries' classes meet without inheriting."""

from typing import TYPE_CHECKING

from ._dm_env import *
from ._gymnasium import *
from ._pettingzoo import *
from ._samples import *
from ._sb3 import *

if not TYPE_CHECKING:
    # The first release's pickles look for the type parameters here.
    from .._support.typevars import Act, Act_contra, Agent, Obs, Obs_co  # noqa: F401
    from . import _dm_env, _gymnasium, _pettingzoo, _samples, _sb3

    __all__ = []
    __all__ += _dm_env.__all__
    __all__ += _gymnasium.__all__
    __all__ += _pettingzoo.__all__
    __all__ += _samples.__all__
    __all__ += _sb3.__all__
