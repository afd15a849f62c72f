"""Finding the tensors in a call's arguments and results."""

from collections.abc import Mapping
from itertools import islice
from math import prod

import torch
from torch import Tensor
from torch.distributions import Distribution

from ...pytorch._private import is_transformed

# Networks take and give a few tensors in a shallow structure. Anything larger is a list of samples.
_DEEPEST = 4
_MOST_PARTS = 64
# What a distribution has besides its parameters.
_HOLD_NO_TENSOR = frozenset({bool, int, float, type(None), torch.Size})


def tensors_in(value: object, depth: int = 0) -> list[Tensor]:
    """Return the plain tensors in a value, whose numbers can be read, and the parameters of a distribution."""
    if type(value) is Tensor:
        is_odd = value.layout is not torch.strided or value.is_nested or value.is_meta or value.is_quantized
        return [] if is_odd or value.is_complex() or is_transformed(value) or not value.numel() else [value]
    if depth >= _DEEPEST or not isinstance(value, (tuple, list, Distribution, Mapping)):
        return []
    if not isinstance(value, (tuple, list)):
        value = (vars(value) if isinstance(value, Distribution) else value).values()
    found: list[Tensor] = []
    for part in islice(value, _MOST_PARTS):
        if type(part) not in _HOLD_NO_TENSOR:
            found += tensors_in(part, depth + 1)
    return found


def has_rows(shape: tuple[int, ...], axes: tuple[int, ...]) -> bool:
    """Tell whether a tensor has a row for each place along these axes, which it may have flattened or split."""
    count = prod(axes)
    if count == 1 or shape[: len(axes)] == axes or shape[:1] == (count,):
        return True
    return len(axes) == 1 and prod(shape[:2]) == count
