# Derived from PettingZoo by `nox -s stubs`. Edit scripts/derive_pettingzoo.py, not this file.

from pettingzoo.env_registry.registration import (
    EnvSpec as EnvSpec,
    aec_registry as aec_registry,
    make as make,
    parallel_registry as parallel_registry,
    pprint_registry as pprint_registry,
    register as register,
    spec as spec,
)
from pettingzoo.utils import AECEnv as AECEnv, ParallelEnv as ParallelEnv

__version__: str
