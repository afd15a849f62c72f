"""Static types for reinforcement-learning code, and checked seeds, devices, schedules and steps.

Importing this package imports no framework, nor NumPy. `rl_typing.gym` types Gymnasium's envs, `rl_typing.pytorch`
torch's modules and distributions, `rl_typing.rllib` has RLlib's names, and `rl_typing.audit` watches a training run.
"""

import sys
from typing import TYPE_CHECKING

from .agents import *
from .batches import *
from .devices import *
from .envs import *
from .learning import *
from .maths import *
from .nested import *
from .policies import *
from .schedules import *
from .seeds import *
from .steps import *
from .tensors import *

__version__ = "0.2.0"

if not TYPE_CHECKING:
    from . import agents, batches, devices, envs, learning, maths, nested, policies, schedules, seeds, steps, tensors

    __all__ = []
    __all__ += agents.__all__
    __all__ += batches.__all__
    __all__ += devices.__all__
    __all__ += envs.__all__
    __all__ += learning.__all__
    __all__ += maths.__all__
    __all__ += nested.__all__
    __all__ += policies.__all__
    __all__ += schedules.__all__
    __all__ += seeds.__all__
    __all__ += steps.__all__
    __all__ += tensors.__all__

    # Pickled annotations name these two modules by their released paths.
    sys.modules[f"{__name__}._defaults"] = sys.modules[f"{__name__}._support.defaults"]
    sys.modules[f"{__name__}._typevars"] = sys.modules[f"{__name__}._support.typevars"]
