"""What code does with a tensor and a device in torch."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from rl_typing import DeviceType, TensorT, TensorType


def to_torch(x: TensorType) -> torch.Tensor:
    return torch.from_numpy(x) if isinstance(x, np.ndarray) else x


def to_numpy(x: TensorType) -> NDArray[Any]:
    return x.detach().cpu().numpy() if isinstance(x, torch.Tensor) else x


def last(x: TensorT) -> TensorT:
    return x[-1:]


def tensors(x: TensorType, tensor: torch.Tensor, weight: torch.nn.Parameter) -> None:
    to_numpy(tensor)
    to_numpy(weight)
    last(tensor).detach()
    print(torch.as_tensor(x), torch.zeros(x.shape))
    print(x[tensor], tensor[x], tensor + x)
    torch.relu(x)


def devices(device: DeviceType, tensor: torch.Tensor, net: torch.nn.Module) -> None:
    devices(tensor.device, tensor.to(device), net.to(device))
    print(torch.device(device).type, torch.zeros(1, device=device), torch.Generator(device))
    print(device.type if isinstance(device, torch.device) else device)
    torch.cuda.synchronize(device)
    torch.load("policy.pt", map_location=device)
