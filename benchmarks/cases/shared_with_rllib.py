"""Everyday calls through the names that RLlib has too. A line that ends in `# wrong` should be reported."""

import numpy as np
from numpy.typing import NDArray

from rl_typing import (
    AgentID,
    AgentToModuleMappingFn,
    DeviceType,
    LearningRateOrSchedule,
    MultiAgentDict,
    MultiEnvDict,
    NetworkType,
    Optimizer,
    Param,
    TensorShape,
    TensorStructType,
    TensorType,
)


def normalize(obs: TensorType) -> None: ...
def store(obs: TensorStructType) -> None: ...
def allocate(shape: TensorShape, device: DeviceType) -> None: ...
def remove(agent: AgentID) -> None: ...
def add_rewards(rewards: MultiAgentDict) -> None: ...
def poll(obs: MultiEnvDict) -> None: ...
def route(mapping: AgentToModuleMappingFn) -> None: ...
def anneal(rate: LearningRateOrSchedule) -> None: ...
def save(network: NetworkType) -> None: ...
def zero(optimizer: Optimizer) -> None: ...
def freeze(param: Param) -> None: ...
def by_team(agent: str, episode: object) -> str:
    return agent


def by_name_alone(agent: str) -> str:
    return agent


def observations(obs: NDArray[np.float32], info: dict[str, int], history: list[NDArray[np.float32]]) -> None:
    normalize(obs)
    normalize((obs, info))  # wrong
    normalize(history)  # wrong
    normalize(obs.shape)  # wrong
    normalize(info.get("obs"))  # wrong
    store({"camera": obs, "memory": (obs, obs)})
    store(history)
    store(info)  # wrong
    store({"camera": "frame.png"})  # wrong
    store(0.0)  # wrong


def placement(obs: NDArray[np.float32], flag: str | None) -> None:
    allocate(obs.shape, "cpu")
    allocate([4, 4], 1)
    allocate(obs.size, "cpu")  # wrong
    allocate(obs.shape, flag)  # wrong
    allocate(obs.shape, (0, 1))  # wrong
    allocate(obs.shape, obs.dtype)  # wrong


def teams(rewards: dict[str, float], by_env: dict[int, dict[str, float]], names: list[str]) -> None:
    remove(names[0])
    remove(names)  # wrong
    add_rewards(rewards)
    add_rewards(rewards.values())  # wrong
    poll(by_env)
    poll(rewards)  # wrong
    route(by_team)
    route(by_name_alone)  # wrong


def training(config: dict[str, str], weights: list[float]) -> None:
    anneal([[0, 0.01], [50_000, 0.001]])
    anneal(((0, 0.01), (50_000, 0.001)))
    anneal(config["lr"])  # wrong
    anneal(weights)  # wrong
    save(config)  # wrong
    zero(config["optimizer"])  # wrong
    freeze(weights)  # wrong
