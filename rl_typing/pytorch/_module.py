"""A module whose call is typed."""

from typing import TYPE_CHECKING, ParamSpec, Protocol, TypeVar

from torch import nn

__all__ = ["Module"]

if TYPE_CHECKING:
    from typing_extensions import Self

    Inputs = ParamSpec("Inputs")
    Output = TypeVar("Output", covariant=True)
    Net = TypeVar("Net", covariant=True)
    Forward = TypeVar("Forward", covariant=True)
    Method = TypeVar("Method")

    class HasForward(Protocol[Forward]):
        @property
        def forward(self) -> Forward: ...

    class Forwards(Protocol[Inputs, Output]):
        def forward(self, *args: Inputs.args, **kwargs: Inputs.kwargs) -> Output: ...

    # A descriptor that gives `forward` itself, so that its overloads and type parameters hold for the call too.
    class SameAsForward(Protocol[Net]):
        def __get__(self, module: HasForward[Method], owner: object = None, /) -> Method: ...
        # pyright skips `__get__` where a module is passed as a function, and reads this instead.
        def __call__(
            self: "SameAsForward[Forwards[Inputs, Output]]", *args: Inputs.args, **kwargs: Inputs.kwargs
        ) -> Output: ...

    # Messages print this name. As `Module`, they would say that torch's own layers are not modules.
    class rl_typing_Module(nn.Module):
        __call__: SameAsForward[Self]

    Module = rl_typing_Module
    """`torch.nn.Module` itself, but `net(x)` is checked against `forward`, and has its result: `class Net(Module)`.

    Use it as a base class, and list it last. For a parameter that takes any module, write `nn.Module`.
    """

else:
    Module = nn.Module
