"""What code does with a tensor, a device and an id. Which lines pass depends on the frameworks that are installed."""

from collections import defaultdict
from collections.abc import Hashable

import numpy as np
from numpy.typing import NDArray

from rl_typing import AgentID, DeviceType, TensorT, TensorType


def takes_tensor(x: TensorType) -> None: ...
def takes_int(number: int) -> None: ...
def takes_shape(shape: tuple[int, ...]) -> None: ...
def takes_device(device: DeviceType) -> None: ...
def takes_agent(agent: AgentID) -> None: ...


def shapes(x: TensorType) -> None:
    takes_int(x.shape[0])
    takes_int(x.shape[-1] * 2)
    takes_int(x.ndim)
    takes_int(len(x))
    takes_int(len(x.shape))
    takes_shape(x.shape)
    takes_shape(tuple(x.shape[1:]))
    np.zeros(x.shape)
    print(x.dtype, f"{x}", *range(x.shape[0]))


def indexing(x: TensorType, rows: NDArray[np.int64], mask: NDArray[np.bool_]) -> None:
    takes_tensor(x[rows])
    takes_tensor(x[mask])
    takes_tensor(x[1:])
    takes_tensor(x[:, 0])
    takes_tensor(x[..., None])
    takes_tensor(x[[0, 1]])
    x[0] = 1.0
    for row in x:
        print(row)


def arithmetic(x: TensorType, y: TensorType) -> None:
    takes_tensor(x + 1.0)
    takes_tensor(1.0 - x)
    takes_tensor(0.99 * x)
    takes_tensor(x / 255)
    takes_tensor(-x)
    takes_tensor(x**2)
    takes_tensor(abs(x))
    takes_tensor(x > 0)
    takes_tensor(x + y)
    takes_tensor(x @ y)


def methods(x: TensorType) -> None:
    takes_tensor(x.reshape(-1))
    takes_tensor(x.flatten())
    takes_tensor(x.squeeze())
    takes_tensor(x.T)
    print(x.mean(), x.sum(), x.max(), x.argmax())
    print(x.tolist(), x.item())
    print(float(x), int(x), bool(x))
    print(np.asarray(x), np.stack([x, x]))
    x.cpu()
    x.astype(np.float32)
    x.no_such_method()


def narrowing(x: TensorType, maybe: TensorType | None, by_name: TensorType | dict[str, TensorType]) -> None:
    if isinstance(x, np.ndarray):
        x.astype(np.float32)
    if maybe is not None:
        takes_tensor(maybe)
    takes_tensor(by_name["obs"] if isinstance(by_name, dict) else by_name)
    takes_tensor(maybe)  # wrong


def pick(x: TensorT, rows: NDArray[np.int64]) -> TensorT:
    return x[rows]


def shift(x: TensorT) -> TensorT:
    return x[1:] - x[:-1]


def passing(array: NDArray[np.float32], number: np.float32) -> None:
    takes_tensor(array)  # always passes
    takes_tensor(shift(array))
    takes_tensor(number)
    takes_tensor([1.0])  # wrong


def devices(device: DeviceType) -> None:
    takes_device("cuda:0")
    takes_device(0)  # always passes
    takes_device(None)  # wrong
    takes_device(0.5)
    print(str(device).startswith("cuda"), device == "cpu", {device: 1}, f"{device}")
    print(device.startswith("cuda") if isinstance(device, str) else device)
    device.startswith("cuda")


def agents(agent: AgentID, rewards: dict[AgentID, float], key: Hashable) -> None:
    takes_agent("red")
    takes_agent(("red", 0))
    takes_agent(key)
    takes_agent(["red"])  # wrong
    rewards[agent] += rewards.get(agent, 0.0) + rewards["red"]
    returns: defaultdict[AgentID, list[float]] = defaultdict(list)
    returns[agent].append(1.0)
    print({agent}, agent == "red", agent in rewards, str(agent), sorted(rewards, key=str))
    print(agent.upper() if isinstance(agent, str) else hash(agent))
    sorted(rewards)
