"""The three aliases as users would write them without this package, for the frameworks that are installed."""

from support import INSTALLED

TENSORS = {"torch": "torch.Tensor", "jax": "jax.Array", "tensorflow": "tensorflow.Tensor"}


def plain_aliases():
    libraries = [library for library in TENSORS if library in INSTALLED]
    tensors = ["NDArray[Any]", *(TENSORS[library] for library in libraries)]
    choices = ", ".join(tensors) if libraries else "bound=NDArray[Any]"
    lines = [
        "from collections.abc import Hashable",
        "from typing import Any, TypeAlias, TypeVar",
        "from numpy.typing import NDArray",
        *(f"import {library}" for library in libraries),
        f"TensorType: TypeAlias = {' | '.join(tensors)}",
        f"TensorT = TypeVar('TensorT', {choices})",
        f"DeviceType: TypeAlias = str | int{' | torch.device' if 'torch' in INSTALLED else ''}",
        "AgentID: TypeAlias = Hashable",
    ]
    return "\n".join(lines)
