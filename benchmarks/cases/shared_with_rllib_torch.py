"""The same names with torch's values."""

import torch

from rl_typing import DeviceType, NetworkType, Optimizer, Param, TensorStructType, TensorType


def normalize(obs: TensorType) -> None: ...
def store(obs: TensorStructType) -> None: ...
def place(device: DeviceType) -> None: ...
def save(network: NetworkType) -> None: ...
def zero(optimizer: Optimizer) -> None: ...
def freeze(param: Param) -> None: ...


def training(logits: torch.Tensor, actor: torch.nn.Linear, sgd: torch.optim.SGD) -> None:
    normalize(logits)
    normalize(logits.tolist())  # wrong
    normalize(logits.max(0))  # wrong
    store({"logits": logits})
    store({"logits": logits.size()})  # wrong
    place(logits.device)
    place(actor)  # wrong
    save(actor)
    save(actor.state_dict())  # wrong
    zero(sgd)
    zero(actor)  # wrong
    freeze(actor.weight)
    freeze(actor)  # wrong
