"""A module whose call is typed."""

from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from torch import nn

__all__ = ["Module"]

if TYPE_CHECKING:
    Forward = TypeVar("Forward", covariant=True)
    Method = TypeVar("Method")

    class HasForward(Protocol[Forward]):
        @property
        def forward(self) -> Forward: ...

    # A descriptor that gives `forward` itself, so that its overloads and type parameters hold for the call too.
    class SameAsForward(Protocol):
        def __get__(self, module: HasForward[Method], owner: object = None, /) -> Method: ...
        # As in `nn.Module`, so that a subclass may define its own `__call__`.
        def __call__(self, *args: Any, **kwargs: Any) -> Any: ...

    class Module(nn.Module):
        """`torch.nn.Module` itself, but `net(x)` is checked against `forward`, and has its result: `class Net(Module)`.

        Use it as a base class, and list it last. For a parameter that takes any module, write `nn.Module`.
        """

        __call__: SameAsForward

else:
    Module = nn.Module
