# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""The type parameters of the generic names. A default lets each of those stand bare.

Pickled annotations name these through the modules that import them, such as `rl_typing.agents.Agent`.
"""

from collections.abc import Hashable
from typing import Any

from typing_extensions import TypeVar

from .._optional import NumpyArray
from ..tensors import Reduced as Reduced, TensorType

Agent = TypeVar("Agent", bound=Hashable, default=Any)
Env = TypeVar("Env", bound=int | str, default=Any)
Key = TypeVar("Key", default=Any)
Value = TypeVar("Value", default=Any)
Episode = TypeVar("Episode", default=Any)
T = TypeVar("T", default=Any)
Leaf = TypeVar("Leaf", default=TensorType)
Item = TypeVar("Item", covariant=True)
Obs = TypeVar("Obs", default=Any)
Obs_co = TypeVar("Obs_co", covariant=True, default=Any)
Obs_contra = TypeVar("Obs_contra", contravariant=True, default=Any)
Act = TypeVar("Act", default=Any)
Act_co = TypeVar("Act_co", covariant=True, default=Any)
Act_contra = TypeVar("Act_contra", contravariant=True, default=Any)
BatchObs = TypeVar("BatchObs", default=T)
BatchAct = TypeVar("BatchAct", default=T)
Array_co = TypeVar("Array_co", covariant=True, default=NumpyArray)
ObsSpace = TypeVar("ObsSpace", covariant=True, default=Any)
ActSpace = TypeVar("ActSpace", covariant=True, default=Any)
BatchedObsSpace = TypeVar("BatchedObsSpace", covariant=True, default=Any)
BatchedActSpace = TypeVar("BatchedActSpace", covariant=True, default=Any)
Rewards = TypeVar("Rewards", covariant=True, default=NumpyArray)
