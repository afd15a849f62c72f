"""Move a nested observation, and a batch, to a device with dm-tree."""

import numpy as np
import torch
import tree

from rl_typing import Batch, DeviceType, Nested, TensorStructType, TensorType, as_device


def to_device(obs: TensorStructType, device: DeviceType) -> Nested[torch.Tensor]:
    def move(leaf: TensorType) -> torch.Tensor:
        return torch.as_tensor(leaf, device=device)

    return tree.map_structure(move, obs)


def batch_to_device(batch: Batch[torch.Tensor], device: DeviceType) -> Batch[torch.Tensor]:
    def move(column: torch.Tensor) -> torch.Tensor:
        return column.to(device)

    return tree.map_structure(move, batch)


if __name__ == "__main__":
    target = as_device("auto")
    moved = to_device(
        {"image": np.zeros((3, 8, 8), np.uint8), "state": (np.ones(2, np.float32), [torch.ones(1)])}, target
    )
    for path, tensor in tree.flatten_with_path(moved):
        print(path, tuple(tensor.shape), tensor.device)
    print(batch_to_device({"obs": torch.ones(1, 2), "actions": torch.zeros(1)}, target))
