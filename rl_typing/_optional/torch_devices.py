"""What torch knows about devices."""

import importlib

from .standins import TorchDevice

# torch keeps the index in a signed byte, and wraps larger ones without a word.
MAX_INDEX = 127

DEVICE_TYPES = (
    "cpu", "cuda", "mps", "xpu", "xla", "hpu", "mtia", "meta", "hip", "ipu", "maia", "ve", "fpga", "lazy", "vulkan",
    "privateuseone",
)  # fmt: skip
# torch still parses these, and then fails an internal assertion at the first tensor.
RETIRED_TYPES = ("mkldnn", "opengl", "opencl", "ideep")


def is_device_type(name: str) -> bool:
    """Tell whether the name is one of torch's own, or one that a back end has registered. Imports nothing."""
    if name in DEVICE_TYPES:
        return True
    if name in RETIRED_TYPES or not name.isascii() or (device := TorchDevice.real()) is None:
        return False
    try:
        device(name)
    except RuntimeError:
        return False
    return True


def usable_device_type() -> str:
    """Return the type of the accelerator that torch can use, else `"cpu"`."""
    try:
        torch = importlib.import_module("torch")
    except ModuleNotFoundError as error:
        if error.name != "torch":  # A broken torch must not pass for a machine with no accelerator.
            raise
        return "cpu"
    if not hasattr(torch, "accelerator"):  # Before torch 2.6.
        return "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
    return str(torch.accelerator.current_accelerator().type) if torch.accelerator.is_available() else "cpu"
