# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""A module whose call is typed."""

from typing import Any, Protocol, TypeVar

from torch import nn

__all__ = ["Module"]
Forward = TypeVar("Forward", covariant=True)
Method = TypeVar("Method")

class HasForward(Protocol[Forward]):
    @property
    def forward(self) -> Forward: ...

class SameAsForward(Protocol):
    def __get__(self, module: HasForward[Method], owner: object = None, /) -> Method: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...

class Module(nn.Module):
    """`torch.nn.Module` itself, but `net(x)` is checked against `forward`, and has its result: `class Net(Module)`.

    Use it as a base class, and list it last. For a parameter that takes any module, write `nn.Module`.
    """

    __call__: SameAsForward
