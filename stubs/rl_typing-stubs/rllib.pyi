# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Every public name of `ray.rllib.utils.typing`, so that moving is a change of the import line. Imports without Ray.

Names for Ray's classes mean those classes where Ray is installed, and accept nothing where it is not.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import (
    Any as Any,
    Dict as Dict,
    List as List,
    Protocol,
    Tuple as Tuple,
    TypeAlias,
    Union as Union,
    runtime_checkable,
)

from typing_extensions import TypeVar

from ._optional import (
    JaxArrayMember,
    NumpyArray,
    NumpyInteger,
    TfTensorMember,
    TfVariable,
    TorchModule,
    TorchOptimizer,
    TorchTensor,
    TorchTensorMember,
)
from ._optional.rllib_classes import (
    DynamicTFPolicyV2,
    EagerTFPolicyV2,
    EnvContext,
    KerasModelClass,
    KerasOptimizerClass,
    MultiAgentBatch,
    MultiAgentEpisode,
    MultiRLModuleSpec,
    PolicySpec,
    RLModuleSpec,
    SampleBatch,
    SingleAgentEpisode,
    ViewRequirement,
)
from ._support.typevars import Key, Value
from .agents import AgentID, AgentToModuleMappingFn, EnvID, EpisodeID, ModuleID, MultiAgentDict, MultiEnvDict, PolicyID
from .devices import DeviceType
from .envs import SpaceStruct
from .learning import StateDict
from .nested import ListOf
from .schedules import LearningRateOrSchedule
from .seeds import SeedLike
from .tensors import TensorShape, TensorType

__all__ = [
    "ActionConnectorDataType",
    "AgentConnectorDataType",
    "AgentConnectorsOutput",
    "AgentID",
    "AgentToModuleMappingFn",
    "AlgorithmConfigDict",
    "ConvFilterSpec",
    "DeviceType",
    "EnvActionType",
    "EnvConfigDict",
    "EnvCreator",
    "EnvID",
    "EnvInfoDict",
    "EnvObsType",
    "EnvType",
    "EpisodeID",
    "EpisodeType",
    "FileType",
    "FromConfigSpec",
    "GradInfoDict",
    "IsPolicyToTrain",
    "LearnerStatsDict",
    "LearningRateOrSchedule",
    "LocalOptimizer",
    "ModelConfigDict",
    "ModelGradients",
    "ModelInputDict",
    "ModelWeights",
    "ModuleID",
    "MultiAgentDict",
    "MultiAgentPolicyConfigDict",
    "MultiEnvDict",
    "NamedParamDict",
    "NetworkType",
    "Optimizer",
    "Param",
    "ParamDict",
    "ParamList",
    "ParamRef",
    "PartialAlgorithmConfigDict",
    "PolicyID",
    "PolicyOutputType",
    "PolicyState",
    "RLModuleSpecType",
    "ResultDict",
    "SampleBatchType",
    "ShouldModuleBeUpdatedFn",
    "SpaceStruct",
    "StateBatches",
    "StateDict",
    "T",
    "TFPolicyV2Type",
    "TensorShape",
    "TensorStructType",
    "TensorType",
    "UnrollID",
    "ViewRequirementsDict",
    "update_env_seed",
]
T = TypeVar("T")
"""A type variable with no bound, for generic functions: `def first(items: list[T]) -> T`."""

TensorStructType: TypeAlias = (
    TensorType
    | Mapping[Any, Any]
    | tuple[Any, ...]
    | ListOf[TensorType | Mapping[Any, Any] | tuple[Any, ...] | ListOf[Any]]
)
"""A tensor, or any dict or tuple, such as an observation: `{"image": pixels, "id": np.int64(1)}`.

As in Ray, what a dict or a tuple holds is not checked. `rl_typing.TensorStructType` checks every leaf.
"""

AlgorithmConfigDict: TypeAlias = dict[Key, Value]
"""An algorithm's whole configuration as a dict, with every setting filled in (old API stack)."""

PartialAlgorithmConfigDict: TypeAlias = dict[Key, Value]
"""Only the settings that differ from an algorithm's defaults (old API stack). Merge it before you read from it."""

ModelConfigDict: TypeAlias = dict[Key, Value]
"""The `model` section of an algorithm's configuration, from which the catalog builds a network (old API stack)."""

EnvConfigDict: TypeAlias = dict[Key, Value]
"""The `env_config` section of an algorithm's configuration, which the env's constructor receives."""

EnvInfoDict: TypeAlias = dict[Key, Value]
"""The `info` that comes with an env's `reset` or `step`. It may be empty, so read it with `get`."""

ResultDict: TypeAlias = dict[Key, Value]
"""The nested results that `Algorithm.train()` and its components report. `rl_typing.Metrics` checks the values."""

GradInfoDict: TypeAlias = dict[Key, Value]
"""What a policy reports beside its gradients, such as TD errors. With several agents, it is keyed by policy."""

LearnerStatsDict: TypeAlias = dict[Key, Value]
"""Losses and other statistics of an update: the `"learner_stats"` entry of a `GradInfoDict`."""

ModelWeights: TypeAlias = dict[Key, Value]
"""A model's weights by name, as `get_weights()` gives them and `set_weights()` takes them."""

ConvFilterSpec: TypeAlias = list[tuple[int, int | tuple[int, int], int | tuple[int, int]]]
"""A stack of 2D convolutions, one `(filters, kernel, stride)` for each layer: `[(16, 8, 4), (32, (4, 2), 2)]`."""

FromConfigSpec: TypeAlias = dict[str, Any] | type | str
"""What `from_config` builds an object from: a class, its dotted path, or a dict with either under `"type"`."""

FileType: TypeAlias = Any
"""An open file of any kind. Nothing is checked; `typing.IO[str]` would be."""

EnvType: TypeAlias = Any
"""Any env that RLlib can run, or an actor handle to one. Nothing is checked; `rl_typing.EnvLike` would be."""

EnvCreator: TypeAlias = Callable[[EnvContext], EnvType | None]
"""A function that builds an env from an `EnvContext`, as `register_env` takes it. It may return `None` for no env."""

EnvObsType: TypeAlias = Any
"""One observation from an env. Nothing is checked; `rl_typing.EnvLike[Obs, Act]` carries the real type."""

EnvActionType: TypeAlias = Any
"""One action for an env. Nothing is checked; `rl_typing.EnvLike[Obs, Act]` carries the real type."""

EpisodeType: TypeAlias = SingleAgentEpisode | MultiAgentEpisode
"""An episode of the new API stack: Ray's `SingleAgentEpisode` or `MultiAgentEpisode`. Without Ray, nothing passes."""

UnrollID: TypeAlias = int
"""The number of one stretch of sampling, which may span the envs of a vector env (old API stack)."""

SampleBatchType: TypeAlias = SampleBatch | MultiAgentBatch | dict[str, Any]
"""Ray's `SampleBatch` or `MultiAgentBatch`, or a plain dict of columns. `rl_typing.Batch` checks the keys."""

RLModuleSpecType: TypeAlias = RLModuleSpec | MultiRLModuleSpec
"""The recipe for a module, not the module: Ray's `RLModuleSpec` or `MultiRLModuleSpec`. Without Ray, nothing passes."""

ShouldModuleBeUpdatedFn: TypeAlias = Sequence[ModuleID] | Callable[[ModuleID, MultiAgentBatch | None], bool]
"""Which modules to train: their ids, or a function of an id and the batch, which may be `None`.

A lone string passes too, as a sequence of letters: put one id in a list.
"""

IsPolicyToTrain: TypeAlias = Callable[[PolicyID, MultiAgentBatch | None], bool]
"""A function of a policy's id and the batch, which may be `None`, that says whether to train it (old API stack)."""

MultiAgentPolicyConfigDict: TypeAlias = dict[PolicyID, PolicySpec]
"""Ray's `PolicySpec` for each policy, by its id: the `policies` of a multi-agent configuration (old API stack)."""

PolicyState: TypeAlias = dict[str, TensorStructType]
"""What a policy saves, by name, such as its `"weights"` (old API stack)."""

TFPolicyV2Type: TypeAlias = type[DynamicTFPolicyV2] | type[EagerTFPolicyV2]
"""A TensorFlow policy class, for graph or eager mode, not an instance (old API stack). Without Ray, nothing passes."""

ViewRequirementsDict: TypeAlias = dict[str, ViewRequirement]
"""Ray's `ViewRequirement` for each column that a model reads, by the column's name (old API stack)."""

ModelInputDict: TypeAlias = dict[str, TensorType]
"""The tensors that a `ModelV2` is called with, by column name, such as `"obs"`."""

StateBatches: TypeAlias = list[list[Any]]
"""A recurrent network's state: one `[batch, size]` entry for each of its state tensors (old API stack)."""

PolicyOutputType: TypeAlias = tuple[TensorStructType, StateBatches, dict[Any, Any]]
"""What a policy's forward pass gives: `(actions, recurrent state, extra outputs)` (old API stack)."""

NetworkType: TypeAlias = TorchModule | KerasModelClass
"""A `torch.nn.Module`, or a `keras.Model` where Keras is installed.

Unlike `rl_typing.NetworkType`, it lets you call torch's methods without narrowing.
"""

Optimizer: TypeAlias = TorchOptimizer | KerasOptimizerClass
"""A torch optimizer, or a Keras one where Keras is installed.

Unlike `rl_typing.Optimizer`, it lets you call `step` or `zero_grad` without narrowing.
"""

Param: TypeAlias = TorchTensor | TfVariable
"""One trainable weight: a `torch.Tensor` or a `tf.Variable`.

Unlike `rl_typing.Param`, it lets you read `.grad` without narrowing, and does not take a Keras 3 variable.
"""

LocalOptimizer: TypeAlias = Optimizer
"""A torch or Keras optimizer in this process. It is the old API stack's name for `Optimizer`."""

ParamRef: TypeAlias = Hashable
"""The hashable key under which a learner keeps one parameter."""

ParamDict: TypeAlias = dict[ParamRef, Param]
"""Parameters, or their gradients, by `ParamRef`. For a dict whose keys are `str`, write `NamedParamDict`."""

ParamList: TypeAlias = list[Param]
"""A list of parameters. `net.parameters()` is an iterator: wrap it in `list`."""

NamedParamDict: TypeAlias = dict[str, Param]
"""Parameters by name: `dict(net.named_parameters())`."""

ModelGradients: TypeAlias = (
    list[tuple[TensorType, TensorType]]
    | list[TensorType]
    | list[NumpyArray]
    | list[TorchTensorMember]
    | list[JaxArrayMember]
    | list[TfTensorMember]
    | list[tuple[NumpyArray, NumpyArray]]
    | list[tuple[TorchTensorMember, TorchTensorMember]]
    | list[tuple[TfTensorMember, TfTensorMember]]
    | list[tuple[TfTensorMember, TfVariable]]
)
"""What `compute_gradients` gives: `(gradient, variable)` pairs from TensorFlow, or gradients alone from torch."""

class AgentConnectorDataType:
    """One agent's `data` on its way through the agent connectors, with its `env_id` and `agent_id` (old API stack)."""

    env_id: str
    agent_id: str
    data: Any

    def __init__(self, env_id: str, agent_id: str, data: Any) -> None: ...

class ActionConnectorDataType:
    """A policy's `output` for one agent on its way through the action connectors (old API stack).

    `input_dict` is what the policy was given, for connectors that need it, such as an action mask.
    """

    env_id: str
    agent_id: str
    input_dict: TensorStructType
    output: PolicyOutputType

    def __init__(self, env_id: str, agent_id: str, input_dict: TensorStructType, output: PolicyOutputType) -> None: ...

class AgentConnectorsOutput:
    """The result of the agent connectors: a `raw_dict` to record, and a `sample_batch` to act on (old API stack)."""

    raw_dict: dict[str, TensorStructType]
    sample_batch: SampleBatch

    def __init__(self, raw_dict: dict[str, TensorStructType], sample_batch: SampleBatch) -> None: ...

@runtime_checkable
class Resettable(Protocol):
    def reset(self, *, seed: int) -> object: ...

def update_env_seed(
    env: Resettable, seed: SeedLike | None, worker_idx: int | NumpyInteger, vector_idx: int | NumpyInteger
) -> None:
    """Reset `env` with the seed that RLlib's old API stack gives it: `worker_idx * 1000 + vector_idx + seed`.

    Use it to reproduce old runs, and `derive_seed` for new ones. It does nothing for `None`. It warns from
    `vector_idx` 1000 on, where seeds repeat the next worker's. An exception from the env is not caught.
    """
