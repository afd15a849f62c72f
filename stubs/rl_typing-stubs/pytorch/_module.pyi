# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""A module whose call is typed."""

from typing import ParamSpec, Protocol, TypeVar

from torch import nn

__all__ = ["Module"]
Inputs = ParamSpec("Inputs")
Output = TypeVar("Output", covariant=True)

class HasForward(Protocol[Inputs, Output]):
    def forward(self, *args: Inputs.args, **kwargs: Inputs.kwargs) -> Output: ...

class Module(nn.Module):
    """`torch.nn.Module` itself, but `net(x)` is checked against `forward`, and has its result: `class Net(Module)`.

    Use it as a base class. For a parameter that takes any module, torch's layers too, write `nn.Module`.
    """

    def __call__(self: HasForward[Inputs, Output], *args: Inputs.args, **kwargs: Inputs.kwargs) -> Output: ...
