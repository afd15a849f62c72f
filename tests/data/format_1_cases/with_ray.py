from typing import assert_type

import torch
from ray.rllib.core.rl_module.rl_module import RLModuleSpec
from ray.rllib.env.env_context import EnvContext
from ray.rllib.env.multi_agent_episode import MultiAgentEpisode
from ray.rllib.env.single_agent_episode import SingleAgentEpisode
from ray.rllib.policy.policy import PolicySpec
from ray.rllib.policy.sample_batch import MultiAgentBatch, SampleBatch
from ray.rllib.policy.view_requirement import ViewRequirement

from rl_typing import rllib


def length(episode: rllib.EpisodeType) -> int:
    return len(assert_type(episode, SingleAgentEpisode | MultiAgentEpisode))


def build(context: EnvContext) -> None: ...
def has_batch(policy: str, batch: MultiAgentBatch | None) -> bool:
    return batch is not None


def wrap(columns: SampleBatch) -> rllib.SampleBatchType:
    return assert_type(rllib.AgentConnectorsOutput({}, columns).sample_batch, SampleBatch)


def policies(spec: PolicySpec) -> rllib.MultiAgentPolicyConfigDict:
    return {"red": spec}


def train(network: rllib.NetworkType, optimizer: rllib.Optimizer, params: rllib.ParamList) -> None: ...


spec: rllib.RLModuleSpecType = RLModuleSpec()
views: rllib.ViewRequirementsDict = {"obs": ViewRequirement()}
creator: rllib.EnvCreator = build
to_train: rllib.IsPolicyToTrain = has_batch
net = torch.nn.Linear(1, 1)
train(net, torch.optim.Adam(net.parameters()), list(net.parameters()))
assert length(SingleAgentEpisode()) == 0
