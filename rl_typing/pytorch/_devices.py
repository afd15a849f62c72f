"""Devices as torch's own objects."""

import torch

from .._optional.torch_devices import usable_device_type
from .._support.messages import short_repr
from ..devices import DeviceType, as_device

__all__ = ["as_torch_device"]


def as_torch_device(value: DeviceType) -> torch.device:
    """Return what `as_device` does as a `torch.device`, for the many parameters that refuse an int.

    Takes `"auto"`, `" CUDA:0 "` and `"0"`. A bare index means the machine's accelerator, so with none it raises
    `ValueError`. Whether a named device is present is not checked.
    """
    spelling = as_device(value)
    # A CUDA build would take the index for a device that is not there.
    if isinstance(spelling, int) and usable_device_type() == "cpu":
        raise ValueError(f"device {short_repr(value)} is an index, but there is no accelerator: write 'cpu' or 'auto'")
    try:
        return torch.device(spelling)
    except RuntimeError as error:
        raise ValueError(f"torch refuses device {short_repr(value)} ({error}): write 'cpu' or 'auto'") from error
