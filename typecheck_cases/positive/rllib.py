"""RLlib's names in correct code, with Ray or without it."""

import io

import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

from rl_typing import rllib


class Seeded:
    seed: int | None = None

    def reset(self, *, seed: int | None = None) -> None:
        self.seed = seed


def first(items: list[rllib.T]) -> rllib.T:
    return items[0]


def build(context: object) -> rllib.EnvType:
    return Seeded()


def always(policy: str, batch: object) -> bool:
    return True


def shared(agent: str, episode: object) -> rllib.ModuleID:
    return "shared"


def configure(config: rllib.PartialAlgorithmConfigDict) -> rllib.AlgorithmConfigDict:
    return {"gamma": 0.99} | config


def nameable(
    episode: rllib.EpisodeType | None = None,
    spec: rllib.RLModuleSpecType | None = None,
    policy: rllib.TFPolicyV2Type | None = None,
    network: rllib.NetworkType | None = None,
    optimizer: rllib.Optimizer | rllib.LocalOptimizer | None = None,
    param: rllib.Param | None = None,
    output: rllib.AgentConnectorsOutput | None = None,
) -> None: ...


def tensors(obs: NDArray[np.float32]) -> None:
    tensor: rllib.TensorType = obs
    shape: rllib.TensorShape = obs.shape
    struct: rllib.TensorStructType = {"obs": (obs, tensor)}
    inputs: rllib.ModelInputDict = {"obs": obs}
    saved: rllib.PolicyState = {"weights": [obs]}
    gradients: rllib.ModelGradients = list[rllib.TensorType]([obs])
    recurrent: rllib.StateBatches = [[obs]]
    output: rllib.PolicyOutputType = (obs, recurrent, {})
    batch: rllib.SampleBatchType = {"obs": obs}
    assert rllib.ActionConnectorDataType("env", "red", struct, output).output is output
    assert assert_type(rllib.AgentConnectorDataType("env", "red", batch).agent_id, str) == "red"
    assert len(shape) == len(inputs) == len(saved) == len(gradients) == 1


stats: dict[str, float] = {"loss": 0.1}
model: rllib.ModelConfigDict = stats
env_config: rllib.EnvConfigDict = stats
info: rllib.EnvInfoDict = stats
result: rllib.ResultDict = stats
typed_result: rllib.ResultDict[str, float] = stats
learner_stats: rllib.LearnerStatsDict = stats
grad_info: rllib.GradInfoDict = {"learner_stats": stats}
weights: rllib.ModelWeights = stats
state: rllib.StateDict = stats
per_agent: rllib.MultiAgentDict = stats
per_env: rllib.MultiEnvDict = {0: stats}
filters: rllib.ConvFilterSpec = [(16, 8, 4), (32, (4, 2), 2)]
from_config: list[rllib.FromConfigSpec] = [Seeded, "envs.Seeded", {"type": Seeded}]
device: rllib.DeviceType = 0
rate: rllib.LearningRateOrSchedule = [[0, 3e-4], [1e6, 1e-5]]
ids: tuple[rllib.AgentID, rllib.PolicyID, rllib.EnvID, rllib.EpisodeID, rllib.UnrollID] = (("red", 0), "p", 0, "a", 1)
reference: rllib.ParamRef = id(stats)
params: tuple[rllib.ParamList, rllib.ParamDict, rllib.NamedParamDict] = ([], {}, {})
empty: tuple[rllib.SpaceStruct, rllib.ViewRequirementsDict, rllib.MultiAgentPolicyConfigDict] = ({}, {}, {})
anything: tuple[rllib.EnvObsType, rllib.EnvActionType, rllib.FileType] = (0.5, "left", io.StringIO())
creator: rllib.EnvCreator = build
mapping: rllib.AgentToModuleMappingFn = shared
to_train: rllib.IsPolicyToTrain = always
to_update: rllib.ShouldModuleBeUpdatedFn = always
by_id: rllib.ShouldModuleBeUpdatedFn = ["shared"]

env = Seeded()
rllib.update_env_seed(env, 7, 1, 2)
assert env.seed == 1009
assert assert_type(first([b"x"]), bytes) == b"x"
assert configure(stats) == {"gamma": 0.99, "loss": 0.1}
tensors(np.zeros(1, np.float32))
nameable()
