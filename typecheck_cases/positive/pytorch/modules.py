from collections.abc import Callable
from copy import deepcopy
from typing import Generic, TypeVar, overload

import torch
from torch import Tensor, nn
from typing_extensions import assert_type, override

from rl_typing import PolicyFn
from rl_typing.pytorch import Module, as_torch_device, strict_broadcast

Output = TypeVar("Output")


class Scaled(Module):
    @override
    def forward(self, obs: Tensor, *, scale: float = 1.0) -> Tensor:
        return obs * scale


class Child(Scaled): ...


class Grandchild(Child):
    @override
    def forward(self, obs: Tensor, *, scale: float = 1.0, shift: float = 0.0) -> Tensor:
        return super().forward(obs, scale=scale) + shift


class Constant(Module, Generic[Output]):
    def __init__(self, output: Output) -> None:
        super().__init__()  # limit: pyright with torch 2.4
        self.output = output

    @override
    def forward(self, obs: Tensor) -> Output:
        return self.output


class Holder(Module):
    """It has no `forward`."""

    def __init__(self) -> None:
        super().__init__()  # limit: pyright with torch 2.4
        self.inner = Child()

    def act(self, obs: Tensor) -> Tensor:
        return assert_type(self.inner(obs), Tensor)


def any_module(net: nn.Module) -> None: ...
def play(policy: PolicyFn[Tensor, Tensor]) -> None: ...
def unknown_forward(net: Module, holder: Holder) -> None:
    print(net(1, key=2), holder(1))


x = torch.ones(2)
device = assert_type(as_torch_device(" CPU"), torch.device)
with strict_broadcast():
    assert assert_type(Child()(obs=x, scale=2.0), Tensor).sum() == 4
assert assert_type(Grandchild().to(device).eval()(x, shift=1.0), Tensor).sum() == 4
assert assert_type(deepcopy(Scaled())(x), Tensor).sum() == Holder().act(x).sum()
assert assert_type(Constant[str]("left")(x), str) == "left"
any_module(nn.Sequential(Scaled(), Holder()))
play(Scaled())


Item = TypeVar("Item")


class Overloaded(Module):
    @overload
    def forward(self, obs: Tensor) -> Tensor: ...
    @overload
    def forward(self, obs: Tensor, state: Tensor) -> tuple[Tensor, Tensor]: ...
    @override
    def forward(self, obs: Tensor, state: Tensor | None = None) -> Tensor | tuple[Tensor, Tensor]:
        return obs if state is None else (obs, state)


class PassesOn(Module):
    @override
    def forward(self, item: Item) -> Item:
        return item


class OwnCall(Module):
    @override
    def __call__(self, obs: Tensor) -> int:
        return obs.ndim


assert_type(Overloaded()(torch.ones(1)), Tensor)
assert_type(Overloaded()(torch.ones(1), torch.ones(1)), tuple[Tensor, Tensor])
assert_type(PassesOn()(torch.ones(1)), Tensor)
assert assert_type(OwnCall()(torch.ones(1)), int) == 1


def as_a_policy_or_a_function(net: Module, holder: Holder, function: Callable[[Tensor], object]) -> None:
    play(net)
    play(holder)
    play(Overloaded())
    play(PassesOn())
    play(Grandchild())
    as_a_policy_or_a_function(net, holder, Scaled())
