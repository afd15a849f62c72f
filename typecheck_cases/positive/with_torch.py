import numpy as np
import torch
from torch.distributions import Categorical, Normal
from typing_extensions import assert_type

from rl_typing import (
    Batch,
    DeviceType,
    Distribution,
    NetworkType,
    Optimizer,
    Param,
    StateDict,
    TensorLikeT,
    TensorShape,
    TensorStructType,
    TensorT,
    TensorType,
    as_device,
    is_torch_tensor,
)


def to_torch(value: TensorType, device: DeviceType) -> torch.Tensor:
    if is_torch_tensor(value):
        return assert_type(value, torch.Tensor).to(device)
    return torch.as_tensor(value, device=device)


def either(first: TensorT, second: TensorT) -> TensorT:
    return first if len(first.shape) else second


def td_target(rewards: TensorLikeT, values: TensorLikeT, dones: TensorLikeT) -> TensorLikeT:
    return rewards + 0.99 * (1.0 - dones) * values[:]


def take(struct: TensorStructType, shape: TensorShape, param: Param) -> None: ...


def update(network: NetworkType, optimizer: Optimizer) -> StateDict:
    assert isinstance(network, torch.nn.Module)
    assert isinstance(optimizer, torch.optim.Optimizer)  # limit: mypy with torch 2.4  # limit: pyright with torch 2.4
    optimizer.zero_grad()
    return network.state_dict()


def log_prob(distribution: Distribution[torch.Tensor]) -> torch.Tensor:
    return assert_type(distribution.log_prob(distribution.sample()), torch.Tensor) + distribution.entropy()


x = torch.ones(2)
net = torch.nn.Linear(2, 2)
batch: Batch[torch.Tensor] = {"obs": x, "actions": x}
columns: dict[str, torch.Tensor] = {"obs": x}
assert to_torch(x, x.device).shape == to_torch(np.ones(2), as_device(x.device)).shape
assert_type(either(x, x), torch.Tensor)
assert_type(either(net.weight, x), torch.Tensor)
assert_type(td_target(x, x, batch["obs"]), torch.Tensor)
take(columns, x.shape, net.weight)
take({"mixed": (x, [np.ones(2), net.weight])}, [2], x)
adam = torch.optim.Adam(net.parameters())  # limit: mypy with torch 2.4  # limit: pyright with torch 2.4
net.load_state_dict(update(net, adam))
assert log_prob(Categorical(logits=x)).ndim == 0  # limit: mypy with torch 2.4
assert log_prob(Normal(x, x)).ndim == 1  # limit: mypy with torch 2.4
