# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Where tensors live, and how torch spells each place."""

from typing import TypeAlias, Union

from ._optional import TorchDeviceMember

__all__ = ["DeviceSpec", "DeviceType", "as_device"]
DeviceType: TypeAlias = Union[str, TorchDeviceMember, int]
"""Where a torch tensor lives: `"cuda:0"`, a `torch.device`, or an accelerator's index.

torch's `device=` and `.to()` take it as it is, but `map_location=` crashes on an index: pass `torch.device(device)`.
JAX's devices are not among them, and nor is `None`: write `DeviceType | None`.
A checker cannot see a misspelling, but `as_device` does.
"""

DeviceSpec: TypeAlias = str | int
"""A device as config files and command lines give it: `"cuda:0"`, `"auto"` or an index.

Pass it through `as_device` before torch sees it: torch knows neither `"auto"` nor `"0"`.
"""

def as_device(value: DeviceType) -> DeviceSpec:
    """Return the spelling of a device that torch reads as meant: `" CUDA:0 "` gives `"cuda:0"`, and `"0"` gives `0`.

    `"auto"` gives the accelerator that torch can use, else `"cpu"`; nothing else imports torch. Whether a named device
    is present is not checked. Raises `ValueError` for `"gpu"`, a typo or an index outside 0 to 127, and `TypeError`
    for a bool, a float or `None`.
    """
