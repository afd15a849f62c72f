"""Both faces of the classes that only `rl_typing.rllib` names, apart so that others' checkers never read Ray."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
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
else:
    from .lookup import ByName

    class KerasModelClass(metaclass=ByName):
        path = ("keras", "Model")

    class KerasOptimizerClass(metaclass=ByName):
        path = ("keras.optimizers", "Optimizer")

    class DynamicTFPolicyV2(metaclass=ByName):
        path = ("ray.rllib.policy.dynamic_tf_policy_v2", "DynamicTFPolicyV2")

    class EagerTFPolicyV2(metaclass=ByName):
        path = ("ray.rllib.policy.eager_tf_policy_v2", "EagerTFPolicyV2")

    class EnvContext(metaclass=ByName):
        path = ("ray.rllib.env.env_context", "EnvContext")

    class MultiAgentBatch(metaclass=ByName):
        path = ("ray.rllib.policy.sample_batch", "MultiAgentBatch")

    class MultiAgentEpisode(metaclass=ByName):
        path = ("ray.rllib.env.multi_agent_episode", "MultiAgentEpisode")

    class MultiRLModuleSpec(metaclass=ByName):
        path = ("ray.rllib.core.rl_module.multi_rl_module", "MultiRLModuleSpec")

    class PolicySpec(metaclass=ByName):
        path = ("ray.rllib.policy.policy", "PolicySpec")

    class RLModuleSpec(metaclass=ByName):
        path = ("ray.rllib.core.rl_module.rl_module", "RLModuleSpec")

    class SampleBatch(metaclass=ByName):
        path = ("ray.rllib.policy.sample_batch", "SampleBatch")

    class SingleAgentEpisode(metaclass=ByName):
        path = ("ray.rllib.env.single_agent_episode", "SingleAgentEpisode")

    class ViewRequirement(metaclass=ByName):
        path = ("ray.rllib.policy.view_requirement", "ViewRequirement")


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
