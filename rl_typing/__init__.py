"""Static types for reinforcement-learning code, and checked seeds, devices, schedules and steps.

Importing this package imports no framework, nor NumPy. `rl_typing.rllib` has RLlib's names.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .agents import (
        AgentID,
        AgentIDT,
        AgentToModuleMappingFn,
        EnvID,
        EpisodeID,
        ModuleID,
        MultiAgentDict,
        MultiAgentMapping,
        MultiEnvDict,
        PolicyID,
        is_agent_id,
    )
    from .devices import DeviceSpec, DeviceType, as_device
    from .envs import EnvLike, ParallelEnvLike, ResetReturn, SpaceStruct, StepReturn, VectorEnvLike
    from .learning import Batch, Distribution, Metrics, NetworkType, Optimizer, Param, PolicyFn, StateDict, Transition
    from .nested import Nested, TensorStructType
    from .schedules import LearningRateOrSchedule, Schedule, as_schedule
    from .seeds import MAX_SEED, Seed, SeedLike, as_seed, derive_seed, derive_seeds, draw_seeds
    from .steps import Step, as_step
    from .tensors import (
        TensorLike,
        TensorLikeT,
        TensorShape,
        TensorT,
        TensorType,
        is_jax_array,
        is_numpy_array,
        is_tensor,
        is_tf_tensor,
        is_torch_tensor,
    )
else:
    # Each module loads when it is first needed. The most used come first.
    _MODULES = ("tensors", "devices", "agents", "nested", "seeds", "schedules", "envs", "steps", "learning")

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in _MODULES:
            return import_module(f"{__name__}.{name}")
        if name in __all__:
            module = next(module for module in map(__getattr__, _MODULES) if name in module.__all__)
            globals()[name] = value = getattr(module, name)
            return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__, *_MODULES})


__all__ = [
    "MAX_SEED",
    "AgentID",
    "AgentIDT",
    "AgentToModuleMappingFn",
    "Batch",
    "DeviceSpec",
    "DeviceType",
    "Distribution",
    "EnvID",
    "EnvLike",
    "EpisodeID",
    "LearningRateOrSchedule",
    "Metrics",
    "ModuleID",
    "MultiAgentDict",
    "MultiAgentMapping",
    "MultiEnvDict",
    "Nested",
    "NetworkType",
    "Optimizer",
    "ParallelEnvLike",
    "Param",
    "PolicyFn",
    "PolicyID",
    "ResetReturn",
    "Schedule",
    "Seed",
    "SeedLike",
    "SpaceStruct",
    "StateDict",
    "Step",
    "StepReturn",
    "TensorLike",
    "TensorLikeT",
    "TensorShape",
    "TensorStructType",
    "TensorT",
    "TensorType",
    "Transition",
    "VectorEnvLike",
    "as_device",
    "as_schedule",
    "as_seed",
    "as_step",
    "derive_seed",
    "derive_seeds",
    "draw_seeds",
    "is_agent_id",
    "is_jax_array",
    "is_numpy_array",
    "is_tensor",
    "is_tf_tensor",
    "is_torch_tensor",
]
