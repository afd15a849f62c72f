"""Reading and checking the numbers and pairs that a schedule is written in."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import TypeGuard

from .._support.messages import repr_with_type, short_repr
from .._support.numbers import unboxed, without_rounding_noise
from ..tensors import is_tensor

_EXAMPLE = "[[0, 3e-4], [1_000_000, 1e-5]]"


def is_sequence(value: object) -> TypeGuard[Sequence[object]]:
    """Tell whether the value is a sequence other than text."""
    return isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray | memoryview)


def array_to_lists(value: object) -> object:
    """Return a NumPy, torch or JAX array as nested lists, and anything else as it is."""
    tolist = getattr(value, "tolist", None) if is_tensor(value) else None
    return tolist() if tolist else value


def as_finite_float(value: object, name: str) -> float:
    """Return a finite number, or one spelled as a string, as a built-in float; or raise an error about `name`."""
    plain = unboxed(value)
    if isinstance(plain, bool) or not isinstance(plain, float | int | str | Real):
        raise TypeError(f"{name} must be a number, not {repr_with_type(value)}")
    try:
        number = float(plain)
    except (ValueError, OverflowError):
        raise ValueError(f"{name} must be a number such as 3e-4, not {short_repr(value)}") from None
    if not math.isfinite(number):
        raise ValueError(f"{name} must be finite, not {short_repr(value)}")
    return number


def read_pairs(entries: Sequence[object]) -> list[tuple[int, float]]:
    """Return the entries as `(timestep, value)` pairs that start at 0 and never go back."""
    if not entries:
        raise ValueError(f"schedule {short_repr(entries)} is empty: write a number, or pairs such as {_EXAMPLE}")
    pairs = [_read_pair(entry, position) for position, entry in enumerate(entries)]
    if _are_fractions(entries, [timestep for timestep, _ in pairs]):
        raise ValueError(
            f"schedule {short_repr(entries)} seems to count fractions of the run, but a schedule counts steps, so it "
            "would end at step 1. Write [[0, 1.0], [total_steps, 0.0]], or the int 1 if you do mean step 1"
        )
    if (found := _timestep_fault([timestep for timestep, _ in pairs])) is None:
        return [(int(timestep), value) for timestep, value in pairs]
    position, fault = found
    values = [value for _, value in pairs]
    # A column of zeros would pass as timesteps, but says nothing about a swap.
    if _timestep_fault(values) is None and (values[-1] > 0 or not pairs[0][0].is_integer()):
        fault += "; the pairs look swapped: write each as [timestep, value]"
    raise ValueError(f"schedule entry {position}, {short_repr(entries[position])}, {fault}")


def _are_fractions(entries: Sequence[object], timesteps: Sequence[float]) -> bool:
    """Tell whether the timesteps rise from 0 to a 1 that is written as a float."""
    if timesteps[0] != 0 or timesteps[-1] != 1 or sorted(timesteps) != timesteps:
        return False
    last = array_to_lists(entries[-1])
    written = unboxed(last[0]) if is_sequence(last) else None
    return isinstance(written, float) or (isinstance(written, str) and "." in written)


def _read_pair(entry: object, position: int) -> tuple[float, float]:
    try:
        pair = array_to_lists(entry)
        if not is_sequence(pair):
            raise TypeError(f"it is not a [timestep, value] pair; write pairs such as {_EXAMPLE}")
        if len(pair) != 2:
            raise ValueError(f"it must be a [timestep, value] pair, but its length is {len(pair)}")
        return without_rounding_noise(as_finite_float(pair[0], "its timestep")), as_finite_float(pair[1], "its value")
    except (TypeError, ValueError) as error:
        raise type(error)(f"schedule entry {position}, {short_repr(entry)}: {error}") from None


def _timestep_fault(timesteps: Sequence[float]) -> tuple[int, str] | None:
    if timesteps[0] != 0:
        return 0, "must be at timestep 0, since it is the first"
    for position in range(1, len(timesteps)):
        if not timesteps[position].is_integer():
            return position, "has a timestep that is not a whole number"
        if timesteps[position] < timesteps[position - 1]:
            return position, f"is out of order: it follows timestep {short_repr(int(timesteps[position - 1]))}"
    return None
