"""A module whose call is typed."""

from typing import TYPE_CHECKING, ParamSpec, Protocol, TypeVar

from torch import nn

__all__ = ["Module"]

if TYPE_CHECKING:
    Inputs = ParamSpec("Inputs")
    Output = TypeVar("Output", covariant=True)

    class HasForward(Protocol[Inputs, Output]):
        def forward(self, *args: Inputs.args, **kwargs: Inputs.kwargs) -> Output: ...

    class Module(nn.Module):
        """`torch.nn.Module` itself, but `net(x)` is checked against `forward`, and has its result: `class Net(Module)`.

        Use it as a base class. For a parameter that takes any module, torch's layers too, write `nn.Module`.
        """

        def __call__(self: HasForward[Inputs, Output], *args: Inputs.args, **kwargs: Inputs.kwargs) -> Output: ...

else:
    Module = nn.Module
