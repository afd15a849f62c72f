"""Watching torch's calls for a column that is broadcast against a row."""

import threading
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import torch
from torch import Tensor

from ..._support.sites import user_site
from ...pytorch._pairing import Pairing, PairingWatch
from ...pytorch._private import is_weight, modes_in_force, no_modes, pop_mode, set_modes
from .._dispatch import Listener
from .._events import Event, LossCalled, OptimizerBuilt, RowsMultiplied, ShapesPaired, StepStarting
from .._track.tensors import tensors_in
from . import Context

_ELEMENTWISE_LOSSES = frozenset({"mse_loss", "l1_loss", "smooth_l1_loss", "huber_loss"})
_PRODUCTS = frozenset({torch.matmul, torch.mm, torch.bmm, Tensor.matmul, Tensor.__matmul__, Tensor.mm, Tensor.bmm})


class ShapeWatch(PairingWatch, Listener):
    """A mode that slows every torch call, so it is on the stack only while wanted, and only in the audit's thread."""

    def __init__(self, context: Context, can_look: Callable[[], bool]) -> None:
        super().__init__(self.paired)
        self.context, self.guard = context, context.dispatcher.guard("the watch on shapes")
        self.can_look, self.home = can_look, threading.get_ident()
        self.is_on_stack = self.is_removed = False
        # It has been on the stack ever since the last env step, which covers the code for the returns.
        self.follows_step = True

    def on_step_starting(self, event: StepStarting) -> None:
        self.settle()
        self.follows_step = self.is_on_stack

    def on_optimizer_built(self, event: OptimizerBuilt) -> None:
        self.settle()

    def has_seen_whole_update(self) -> bool:
        return self.is_on_stack and self.follows_step and threading.get_ident() == self.home

    @staticmethod
    @cache
    def name_of(func: Callable[..., object]) -> str | None:
        return "matmul" if func in _PRODUCTS else PairingWatch.name_of(func)

    def check_call(self, name: str, args: tuple[Any, ...], kwargs: Mapping[str, object]) -> None:
        if Context.active is not self.context or not self.guard.is_on:
            return
        try:
            with no_modes():
                if name == "matmul":
                    self.check_product(args)
                    return
                super().check_call(name, args, kwargs)
                if name in _ELEMENTWISE_LOSSES and kwargs.get("reduction") != "none":
                    self.check_loss(name, tensors_in(args[:2]))
        except Exception as error:
            self.guard.fail(error)

    def check_product(self, operands: tuple[object, ...]) -> None:
        """A product with a layer's weights has no rows of a second batch."""
        first, second = operands if len(operands) == 2 else (None, None)
        if type(first) is Tensor and type(second) is Tensor and first.ndim > 1 and not is_weight(second):
            self.send(RowsMultiplied(user_site(), first.shape[-2]))

    def check_loss(self, name: str, operands: list[Tensor]) -> None:
        if len(operands) == 2 and operands[0].shape != operands[1].shape:
            self.send(LossCalled(user_site(), name, operands))

    def paired(self, pairing: Pairing) -> None:
        self.send(ShapesPaired(user_site(), pairing.name, str(pairing), pairing.column, pairing.operands))

    def send(self, event: Event) -> None:
        if self.can_look():
            with self.guard, no_modes():
                self.context.dispatcher.send(event)

    def settle(self) -> None:
        """Put the mode on the stack or take it out, whichever is wanted now."""
        is_wanted = self.context.sampler.wants_shapes and not self.is_removed
        # While it is paused, the code that paused it will put it back.
        if is_wanted == self.is_on_stack or self.paused or threading.get_ident() != self.home:
            return
        self.follows_step &= is_wanted
        self._put_on_stack(is_wanted)

    def _put_on_stack(self, is_wanted: bool) -> None:
        """The mode goes under the script's own, whose blocks each take off the top one."""
        self.is_on_stack = is_wanted
        others = [mode for mode in modes_in_force() if mode is not self]
        # The mode of `set_default_device` insists on being the lowest.
        lowest = 1 if others and type(others[0]).__name__ == "DeviceContext" else 0
        set_modes([*others[:lowest], *[self] * is_wanted, *others[lowest:]])

    def call_without(self, call: Callable[..., object], args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
        """Make a call with this mode off the stack, unless the script has modes of its own."""
        if modes_in_force() != [self]:
            return call(*args, **kwargs)
        pop_mode()
        self.paused = True
        try:
            return call(*args, **kwargs)
        finally:
            self.paused = False
            self._put_on_stack(not self.is_removed)

    def remove(self) -> None:
        self.is_removed = True
        self.settle()
