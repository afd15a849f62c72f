# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Both faces of the classes that only `rl_typing.rllib` names, apart so that others' checkers never read Ray."""

from .keras_exact import Model as KerasModelClass, Optimizer as KerasOptimizerClass
from .ray_exact import (
    DynamicTFPolicyV2,
    EagerTFPolicyV2,
    EnvContext,
    MultiAgentBatch,
    MultiAgentEpisode,
    MultiRLModuleSpec,
    PolicySpec,
    RLModuleSpec,
    SampleBatch,
    SingleAgentEpisode,
    ViewRequirement,
)

__all__ = [
    "DynamicTFPolicyV2",
    "EagerTFPolicyV2",
    "EnvContext",
    "KerasModelClass",
    "KerasOptimizerClass",
    "MultiAgentBatch",
    "MultiAgentEpisode",
    "MultiRLModuleSpec",
    "PolicySpec",
    "RLModuleSpec",
    "SampleBatch",
    "SingleAgentEpisode",
    "ViewRequirement",
]
