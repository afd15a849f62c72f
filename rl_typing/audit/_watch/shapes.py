"""Watching torch's calls for a column that is broadcast against a row."""

import threading
from collections.abc import Callable, Mapping
from typing import Any

from torch import Tensor

from ..._support.sites import user_site
from ...pytorch._pairing import Pairing, PairingWatch
from ...pytorch._private import modes_in_force, no_modes, pop_mode, set_modes
from .._dispatch import Listener
from .._events import EpisodeEnded, ShapesPaired, StepStarting
from .._track.attention import UpdateAttention
from . import Context

_ELEMENTWISE_LOSSES = frozenset({"mse_loss", "l1_loss", "smooth_l1_loss", "huber_loss"})


class ShapeWatch(PairingWatch, Listener):
    """A mode that slows every torch call, so it is on the stack only while wanted, and only in the audit's thread."""

    def __init__(self, context: Context, attention: UpdateAttention, can_look: Callable[[], bool]) -> None:
        super().__init__(self.paired)
        self.context, self.guard = context, context.dispatcher.guard("the watch on shapes")
        self.attention, self.can_look, self.home = attention, can_look, threading.get_ident()
        self.is_on_stack = self.is_removed = False

    def on_step_starting(self, event: StepStarting) -> None:
        self.settle()

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        self.settle()

    def has_seen_whole_update(self) -> bool:
        """Tell whether this thread was watched from an env step up to now, which covers the code for its returns."""
        follows_a_step = self.attention.gap > 0 or not self.context.run.steps
        return (
            self.is_on_stack and follows_a_step and self.attention.was_foreseen and threading.get_ident() == self.home
        )

    def check_call(self, name: str, args: tuple[Any, ...], kwargs: Mapping[str, object]) -> None:
        if Context.active is not self.context or not self.guard.is_on:
            return
        try:
            with no_modes():
                super().check_call(name, args, kwargs)
                if name in _ELEMENTWISE_LOSSES and kwargs.get("reduction") != "none":
                    self.check_loss(name, args[:2])
        except Exception as error:
            self.guard.fail(error)

    def check_loss(self, name: str, operands: tuple[Any, ...]) -> None:
        """Report one prediction against several targets. Several predictions against one target are an ensemble."""
        if len(operands) != 2 or not all(type(operand) is Tensor and not operand.is_nested for operand in operands):
            return
        narrow, wide = sorted(operands, key=Tensor.numel)
        is_spread = narrow.shape[:-1] == wide.shape[:-1] and narrow.shape[-1:] == (1,) != wide.shape[-1:]
        if is_spread and narrow.ndim > 1 and narrow.requires_grad and not wide.requires_grad:
            description = (
                f"{name} pairs predictions of shape {tuple(narrow.shape)} with targets of shape {tuple(wide.shape)}, "
                f"so each prediction meets {wide.shape[-1]} targets: sum a `log_prob` over the action's last axis"
            )
            self.send(name, description, ())

    def paired(self, pairing: Pairing) -> None:
        self.send(pairing.name, str(pairing), pairing.operands)

    def send(self, name: str, description: str, operands: Any) -> None:
        if self.can_look():
            with self.guard, no_modes():
                self.context.dispatcher.send(ShapesPaired(user_site(), name, description, operands))

    def settle(self) -> None:
        """Put the mode on the stack or take it out, whichever is wanted now."""
        is_wanted = self.attention.wants_shapes() and not self.is_removed
        # While it is paused, the code that paused it will put it back.
        if is_wanted == self.is_on_stack or self.paused or threading.get_ident() != self.home:
            return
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
