# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""A module whose call is typed."""

from typing import ParamSpec, Protocol, TypeVar

from torch import nn

__all__ = ["Module"]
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

class SameAsForward(Protocol[Net]):
    def __get__(self, module: HasForward[Method], owner: object = None, /) -> Method: ...
    def __call__(
        self: SameAsForward[Forwards[Inputs, Output]], *args: Inputs.args, **kwargs: Inputs.kwargs
    ) -> Output: ...

class rl_typing_Module(nn.Module):
    __call__: SameAsForward[Self]

Module = rl_typing_Module
"""`torch.nn.Module` itself, but `net(x)` is checked against `forward`, and has its result: `class Net(Module)`.

Use it as a base class, and list it last. For a parameter that takes any module, write `nn.Module`.
"""
