"""Static types for reinforcement-learning code, and checked seeds, devices, schedules and steps.

Importing this package imports no framework, nor NumPy. `rl_typing.gym` types Gymnasium's envs, `rl_typing.pytorch`
torch's modules and distributions, `rl_typing.rllib` has RLlib's names, and `rl_typing.audit` watches a training run.
"""

import sys
from typing import TYPE_CHECKING

from ._support.exports import gathered
from .agents import *
from .batches import *
from .devices import *
from .envs import *
from .learning import *
from .nested import *
from .schedules import *
from .seeds import *
from .steps import *
from .tensors import *

__version__ = "0.2.0"

if not TYPE_CHECKING:
    __all__ = gathered(globals())

    # Pickled annotations name these two modules by their released paths.
    sys.modules[f"{__name__}._defaults"] = sys.modules[f"{__name__}._support.defaults"]
    sys.modules[f"{__name__}._typevars"] = sys.modules[f"{__name__}._support.typevars"]
