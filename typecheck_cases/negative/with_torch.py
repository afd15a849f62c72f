import numpy as np
import torch
from numpy.typing import NDArray
from torch.optim.adam import Adam

from rl_typing import (
    Batch,
    DeviceSpec,
    DeviceType,
    Distribution,
    Metrics,
    NetworkType,
    Optimizer,
    Param,
    TensorStructType,
    TensorT,
    TensorType,
    is_torch_tensor,
)


def tensor(value: TensorType) -> None: ...
def struct(value: TensorStructType) -> None: ...
def device(value: DeviceType) -> None: ...
def spec(value: DeviceSpec) -> None: ...
def network(value: NetworkType) -> None: ...
def optimizer(value: Optimizer) -> None: ...
def param(value: Param) -> None: ...
def learn(value: Batch[torch.Tensor]) -> None: ...
def log(value: Metrics) -> None: ...
def distribution(value: Distribution[torch.Tensor]) -> None: ...
def either(first: TensorT, second: TensorT) -> TensorT:
    return first if len(first.shape) else second


def calls(
    x: torch.Tensor, array: NDArray[np.float32], net: torch.nn.Linear, arrays: Batch[NDArray[np.float32]]
) -> None:
    tensor(net)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    tensor(x.item())  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    tensor(x.shape)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    struct({"policy": net})  # type: ignore[dict-item]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-assignment]  # ty: ignore[invalid-argument-type]  # limit: mypy with torch 2.4
    either(array, x)  # type: ignore[type-var]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    device(x.dtype)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    device(x)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    spec(x.device)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    network(x)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    network(torch.nn.Linear)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    optimizer(net)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]  # limit: mypy with torch 2.4  # limit: pyrefly with torch 2.4
    optimizer(Adam)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    param(net)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]  # limit: mypy with torch 2.4  # limit: pyrefly with torch 2.4
    param(net.parameters())  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    learn(arrays)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    log({"loss": x})  # type: ignore[dict-item]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-assignment]  # ty: ignore[invalid-argument-type]
    distribution(x)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]


def uses(value: TensorType) -> None:
    if is_torch_tensor(value):
        value.astype(np.float32)  # type: ignore[attr-defined]  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]  # pyrefly: ignore[missing-attribute]  # ty: ignore[missing-attribute]
    else:
        torch.relu(value)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
