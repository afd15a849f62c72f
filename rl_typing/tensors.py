"""Tensors of NumPy, torch, JAX and TensorFlow, and guards that tell them apart."""

import sys
from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol, TypeAlias, TypeVar, overload, runtime_checkable

from typing_extensions import Self, TypeIs, TypeVar as TypeVarWithDefault

from ._optional import (
    AnyNumpyArray,
    JaxArray,
    JaxArrayMember,
    NumpyArray,
    TfTensor,
    TfTensorMember,
    TorchTensor,
    TorchTensorMember,
    standins,
)
from ._optional.lookup import ImportedClasses

__all__ = [
    "ReducibleTensor",
    "ReducibleTensorT",
    "TensorLike",
    "TensorLikeT",
    "TensorShape",
    "TensorT",
    "TensorType",
    "is_jax_array",
    "is_numpy_array",
    "is_tensor",
    "is_tf_tensor",
    "is_torch_tensor",
]

TensorType: TypeAlias = NumpyArray | TorchTensorMember | JaxArrayMember | TfTensorMember
"""A NumPy array, or a tensor of any installed framework: torch, JAX or TensorFlow.

Narrow it, with `is_torch_tensor` for example, before you call a method that only one framework has. What is not a NumPy
array need not be torch's: code for those two alone writes their union. To return the kind that came in, use `TensorT`,
or `ReducibleTensorT` for maths. Lists and NumPy scalars, such as the result of `.sum()`, are not tensors.
"""

TensorT = TypeVar("TensorT", NumpyArray, TorchTensorMember, JaxArrayMember, TfTensorMember)
"""The same framework's tensor throughout a signature: `def last(steps: list[TensorT]) -> TensorT`.

A call that mixes frameworks is an error. This is for passing tensors through; for arithmetic in the body, use
`TensorLikeT`.
"""

TensorShape: TypeAlias = tuple[int, ...] | list[int]
"""The size of each axis, as a tuple or a list of ints: `(84, 84, 3)`.

NumPy's, torch's and JAX's `.shape` all pass. TensorFlow's does not, since its sizes can be `None`.
"""


@runtime_checkable
class TensorLike(Protocol):
    """A float tensor of any framework: it has a `shape`, indexing, negation and `+ - * /`.

    Bool and int arrays do not pass, as dividing them changes their type. Nor does a lone `nn.Parameter`: annotate it as
    `torch.Tensor`. To return the caller's own type, use `TensorLikeT`.
    """

    # TensorFlow's shape is not a tuple, and no narrower type fits it and the others.
    @property
    def shape(self) -> Any: ...
    def __add__(self, other: Self | float, /) -> Self: ...
    def __sub__(self, other: Self | float, /) -> Self: ...
    def __mul__(self, other: Self | float, /) -> Self: ...
    def __truediv__(self, other: Self | float, /) -> Self: ...
    def __rsub__(self, other: float, /) -> Self: ...
    def __rmul__(self, other: float, /) -> Self: ...
    def __neg__(self) -> Self: ...
    def __getitem__(self, index: Any, /) -> Self: ...


TensorLikeT = TypeVar("TensorLikeT", bound=TensorLike)
"""The caller's float tensor type, for a function that does arithmetic: `def td(r: TensorLikeT) -> TensorLikeT`.

The body may index, negate and use `+ - * /`, and the result keeps the caller's framework and dtype. Write `x + 1.0`,
not `1.0 + x`. Checkers can miss a call that mixes frameworks, which `TensorT` catches.
"""

Reduced = TypeVarWithDefault("Reduced", covariant=True, default=Any)


@runtime_checkable
class ReducibleTensor(TensorLike, Protocol[Reduced]):
    """A `TensorLike` with `**`, `abs`, `mean()` and `sum()`, for losses: `def mse(a: ReducibleTensor[R], ...) -> R`.

    The parameter is the type of a mean: a tensor in torch and JAX, and a scalar in NumPy. TensorFlow's tensors have no
    such methods.
    """

    def __pow__(self, exponent: float, /) -> Self: ...
    def __abs__(self) -> "ReducibleTensor[Reduced]": ...
    def mean(self) -> Reduced: ...
    def sum(self) -> Reduced: ...


Tensor = TypeVar("Tensor")
Tensor_co = TypeVar("Tensor_co", covariant=True)


# These three are not protocols, since pyright would take ten seconds to hold NumPy's overloads against them.
class Clip(ABC, Generic[Tensor]):
    @overload
    @abstractmethod
    def __call__(self, min: float | None = None, max: float | None = None) -> Tensor: ...
    @overload
    @abstractmethod
    def __call__(self, min: Tensor | None = None, max: Tensor | None = None) -> Tensor: ...


class Reshape(ABC, Generic[Tensor_co]):
    @overload
    @abstractmethod
    def __call__(self, shape: tuple[int, ...], /) -> Tensor_co: ...
    @overload
    @abstractmethod
    def __call__(self, size: int, /, *sizes: int) -> Tensor_co: ...


class Squeeze(ABC, Generic[Tensor_co]):
    @abstractmethod
    def __call__(self, axis: int = ..., /) -> Tensor_co: ...


@runtime_checkable
class BoundOfReducibleTensorT(TensorLike, Protocol):
    """What a `ReducibleTensorT` can do: the methods and operators that NumPy, torch and JAX share."""

    # Results are `Self | Any`, since NumPy reduces to a scalar and compares to bools, and either combines with `Self`.
    # Axes go by position, since torch calls them `dim`.
    @property
    def ndim(self) -> int: ...
    @property
    def dtype(self) -> object: ...
    @overload
    def mean(self, /) -> Self | Any: ...
    @overload
    def mean(self, axis: int | tuple[int, ...], /) -> Self | Any: ...
    def mean(self, axis: int | tuple[int, ...] = ..., /) -> Self | Any:
        """Average over all axes, or over those given by position. To keep the axis, use `xp.mean`."""

    @overload
    def sum(self, /) -> Self | Any: ...
    @overload
    def sum(self, axis: int | tuple[int, ...], /) -> Self | Any: ...
    def sum(self, axis: int | tuple[int, ...] = ..., /) -> Self | Any:
        """Add up over all axes, or over those given by position. To keep the axis, use `xp.sum`."""

    def std(self) -> Self | Any:
        """The frameworks differ: torch divides by N - 1, and NumPy and JAX by N. `xp.std` divides by N in all three."""

    # The frameworks declare these in ways that no one method fits. With `| Any`, calls are still checked.
    @property
    def clip(self) -> "Clip[Self] | Any":
        """Keep each value between two numbers or two tensors: `x.clip(-5, 5)`, or `x.clip(max=1.0)`."""

    @property
    def reshape(self) -> "Reshape[Self] | Any":
        """Give the same values another shape: `x.reshape(len(x), -1)`."""

    @property
    def squeeze(self) -> "Squeeze[Self] | Any":
        """Drop axes of size 1. The frameworks differ for a longer axis: torch keeps it, and the rest raise."""

    def item(self) -> float: ...
    def __len__(self) -> int: ...
    def __pow__(self, exponent: float, /) -> Self: ...
    def __radd__(self, other: float, /) -> Self | Any: ...
    def __rtruediv__(self, other: float, /) -> Self | Any: ...
    def __matmul__(self, other: Self, /) -> Self | Any: ...
    def __lt__(self, other: Self | float, /) -> Self | Any: ...
    def __le__(self, other: Self | float, /) -> Self | Any: ...
    def __gt__(self, other: Self | float, /) -> Self | Any: ...
    def __ge__(self, other: Self | float, /) -> Self | Any: ...


ReducibleTensorT = TypeVar("ReducibleTensorT", bound=BoundOfReducibleTensorT)
"""The caller's float tensor type, for a loss or a return that is written once for NumPy, torch and JAX.

Beyond `TensorLikeT`'s arithmetic, it has `mean` and `sum` along an axis, `clip`, `reshape`, `squeeze`, `len`, `**`, `@`
and comparisons. `array_namespace(x)` gives functions such as `exp` and `where`. Use its `std` too, since `x.std()`
divides by N - 1 in torch alone. TensorFlow's tensors have no such methods.
"""

_TENSORS = ImportedClasses(standins.NumpyArray, standins.TorchTensor, standins.TfTensor, standins.JaxArray)


def is_tensor(value: object) -> TypeIs[AnyNumpyArray | TorchTensor | JaxArray | TfTensor]:
    """Tell whether `value` is a NumPy array or a torch, JAX or TensorFlow tensor. Imports nothing.

    True for the tracers inside `jax.jit`. False for NumPy scalars and for a `tf.Variable`.
    """
    # Tree walks call this on every leaf, so the common paths make no further Python call.
    found, awaited = _TENSORS.known
    if isinstance(value, found):
        return True
    for module in awaited:
        if module in sys.modules:
            return isinstance(value, _TENSORS.refresh())
    return False


def is_numpy_array(value: object) -> TypeIs[AnyNumpyArray]:
    """Tell whether `value` is a NumPy array. Imports nothing.

    False for NumPy scalars, such as the result of `.sum()`.
    """
    return isinstance(value, standins.NumpyArray)


def is_torch_tensor(value: object) -> TypeIs[TorchTensor]:
    """Tell whether `value` is a `torch.Tensor`; an `nn.Parameter` is one. Does not import torch."""
    return isinstance(value, standins.TorchTensor)


def is_jax_array(value: object) -> TypeIs[JaxArray]:
    """Tell whether `value` is a `jax.Array`; a tracer inside `jax.jit` is one. Does not import JAX."""
    return isinstance(value, standins.JaxArray)


def is_tf_tensor(value: object) -> TypeIs[TfTensor]:
    """Tell whether `value` is a `tf.Tensor`, eager or symbolic. Does not import TensorFlow.

    False for a `tf.Variable`, although TensorFlow's stubs call it a tensor.
    """
    return isinstance(value, standins.TfTensor)
