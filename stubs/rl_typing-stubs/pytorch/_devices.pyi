# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Devices as torch's own objects."""

import torch

from ..devices import DeviceType

__all__ = ["as_torch_device"]

def as_torch_device(value: DeviceType) -> torch.device:
    """Return what `as_device` does as a `torch.device`, for the many parameters that refuse an int.

    Takes `"auto"`, `" CUDA:0 "` and `"0"`. A bare index means the machine's accelerator, so with none it raises
    `ValueError`. Whether a named device is present is not checked.
    """
