"""Where tensors live, and how torch spells each place."""

from typing import TypeAlias, Union

from ._optional import TorchDeviceMember, standins
from ._optional.torch_devices import DEVICE_TYPES, MAX_INDEX, RETIRED_TYPES, is_device_type, usable_device_type
from ._support.messages import repr_with_type, short_repr
from ._support.numbers import integer_or_none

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

_LONGEST = 100


def as_device(value: DeviceType) -> DeviceSpec:
    """Return the spelling of a device that torch reads as meant: `" CUDA:0 "` gives `"cuda:0"`, and `"0"` gives `0`.

    `"auto"` gives the accelerator that torch can use, else `"cpu"`; nothing else imports torch. Whether a named device
    is present is not checked. Raises `ValueError` for `"gpu"`, a typo or an index outside 0 to 127, and `TypeError`
    for a bool, a float or `None`.
    """
    if isinstance(value, str):
        return _parse(value)
    if isinstance(value, standins.TorchDevice):
        return _parse(str(value))
    if (index := integer_or_none(value)) is None:
        raise TypeError(
            f"device must be a string, an int or a torch.device, not {repr_with_type(value)}. DeviceType names torch's "
            "devices, not JAX's or TensorFlow's: write 'cpu', 'cuda:0', an accelerator's index, or 'auto'"
        )
    return _parse_index(str(max(-1000, min(index, 1000))), index)


def _parse(value: str) -> DeviceSpec:
    text = value.strip().lower()
    if len(text) > _LONGEST:
        raise ValueError(f"device {short_repr(value)} is {len(value)} characters long: write one such as 'cuda:0'")
    if text == "auto":
        return usable_device_type()
    name, colon, index = (part.strip() for part in text.partition(":"))
    if not colon and name.lstrip("+-")[:1].isdigit():
        return _parse_index(name, value)
    if not is_device_type(name):
        raise ValueError(f"device {short_repr(value)} {_name_fault(name, index)}")
    return f"{name}:{_parse_index(index, value, f'{name}:')}" if colon else name


def _parse_index(text: str, value: object, prefix: str = "") -> int:
    example = repr(f"{prefix}0") if prefix else "0"
    digits = text.removeprefix("-")
    if "," in text:
        fault = f"names several devices: write one, such as {example}"
    elif not (digits.isascii() and digits.isdigit()):
        fault = f"has the index {short_repr(text)}, which is not a plain number: write, for example, {example}"
    elif text != digits:
        fault = f"has a negative index: write 'cpu' for the CPU, or an index from 0 to {MAX_INDEX}"
    elif text != "0" and text.startswith("0"):
        fault = f"has a leading zero in its index: write {prefix + (text.lstrip('0') or '0')!r}"
    elif len(text) > 3 or int(text) > MAX_INDEX:
        fault = f"has an index that torch would wrap round to another device: write one from 0 to {MAX_INDEX}"
    else:
        return int(text)
    raise ValueError(f"device {short_repr(value)} {fault}")


def _name_fault(name: str, index: str) -> str:
    from difflib import get_close_matches

    if name.startswith("/"):
        return "is spelled for TensorFlow: write it for torch, such as 'cpu' or 'cuda:0'"
    if name == "gpu":
        return "is ambiguous: write 'cuda', 'mps' or 'xpu', or 'auto' for whichever is present"
    if name in RETIRED_TYPES:
        return "is a retired type, on which torch holds no tensor: write one such as cpu, cuda, mps or xpu"
    if name == "auto":
        return "cannot take an index: write 'auto' alone, or the index alone"
    if not name:
        return "names no type of device: write 'cpu', 'cuda', 'cuda:0' or 'auto'"
    stem = name.rstrip("0123456789")
    if not index and (kind := stem.rstrip(" _-")) in DEVICE_TYPES and stem != name:
        return f"needs a colon before its index: write '{kind}:{name.removeprefix(stem)}'"
    close = get_close_matches(name, (*DEVICE_TYPES, "auto"), n=1, cutoff=0.7)
    return (
        f"is not a type that torch knows: write {repr(close[0]) if close else 'one such as cpu, cuda, mps or xpu'}"
        ", or first import the back end that registers it"
    )
