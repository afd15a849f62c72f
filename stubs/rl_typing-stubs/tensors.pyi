# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Tensors of NumPy, torch, JAX and TensorFlow, and guards that tell them apart."""

from typing import Any, Protocol, TypeAlias, TypeVar, runtime_checkable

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
)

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

Narrow it, with `is_torch_tensor` for example, before you call a method that only one framework has. To return the kind
that came in, use `TensorT`; `TensorLikeT` allows arithmetic too, and `ReducibleTensorT` also `mean()` and `std()`.
Lists and NumPy scalars, such as the result of `.sum()`, are not tensors.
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
    def __abs__(self) -> ReducibleTensor[Reduced]: ...
    def mean(self) -> Reduced: ...
    def sum(self) -> Reduced: ...

@runtime_checkable
class HasStatistics(TensorLike, Protocol):
    """A `TensorLike` with `**`, `mean()`, `std()` and `sum()`."""

    def mean(self) -> Self | Any: ...
    def std(self) -> Self | Any: ...
    def sum(self) -> Self | Any: ...
    def __pow__(self, exponent: float, /) -> Self: ...

ReducibleTensorT = TypeVar("ReducibleTensorT", bound=HasStatistics)
"""A `TensorLikeT` that also has `mean()`, `std()`, `sum()` and `**`, as `(x - x.mean()) / (x.std() + 1e-8)` needs.

NumPy's, torch's and JAX's float tensors pass; TensorFlow's have no such methods. To return a mean itself, which in
NumPy is a scalar, use `ReducibleTensor`.
"""

def is_tensor(value: object) -> TypeIs[AnyNumpyArray | TorchTensor | JaxArray | TfTensor]:
    """Tell whether `value` is a NumPy array or a torch, JAX or TensorFlow tensor. Imports nothing.

    True for the tracers inside `jax.jit`. False for NumPy scalars and for a `tf.Variable`.
    """

def is_numpy_array(value: object) -> TypeIs[AnyNumpyArray]:
    """Tell whether `value` is a NumPy array. Imports nothing.

    False for NumPy scalars, such as the result of `.sum()`.
    """

def is_torch_tensor(value: object) -> TypeIs[TorchTensor]:
    """Tell whether `value` is a `torch.Tensor`; an `nn.Parameter` is one. Does not import torch."""

def is_jax_array(value: object) -> TypeIs[JaxArray]:
    """Tell whether `value` is a `jax.Array`; a tracer inside `jax.jit` is one. Does not import JAX."""

def is_tf_tensor(value: object) -> TypeIs[TfTensor]:
    """Tell whether `value` is a `tf.Tensor`, eager or symbolic. Does not import TensorFlow.

    False for a `tf.Variable`, although TensorFlow's stubs call it a tensor.
    """
