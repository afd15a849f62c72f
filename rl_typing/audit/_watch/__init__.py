"""The watchers. Each patches one library, tells the trackers and the rules what it sees, and decides nothing."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from ..._support.patching import patch
from .._dispatch import Dispatcher
from .._networks import alive
from .._report import Equation
from .._run import Run
from .._sampler import Sampler

if TYPE_CHECKING:
    from .._track.episodes import Episodes
    from .._track.observations import Observations
    from .._track.targets import Targets


class _Thread(threading.local):
    # The env whose method is running. What it calls meanwhile, networks too, is its own business.
    env: object = None
    ignores_steps = False


class Context:
    """What the watchers of one audit share. A tracker is built on first use, as the script must import NumPy first."""

    # Patches look here at each call, so one that outlives its audit only passes the call on.
    active: ClassVar[Context | None] = None

    def __init__(self, run: Run, dispatcher: Dispatcher, undo: ExitStack) -> None:
        self.run, self.dispatcher, self.undo, self.thread = run, dispatcher, undo, _Thread()
        self.env_guard = dispatcher.guard("the watch on envs")
        self.sampler = Sampler(run, lambda: self.targets)
        # Called at every step and every update, whether it is looked into or not.
        self.before_each_step: list[Callable[[], None]] = []
        self.after_each_update: list[Callable[[], None]] = []

    def activate(self) -> None:
        if Context.active:
            raise RuntimeError("an audit is already running: use `with audited():` or `rl-typing audit`, and only one")
        patch(self.undo, Context, "active", self)

    @cached_property
    def observations(self) -> Observations:
        from .._track.observations import Observations

        return Observations()

    @cached_property
    def episodes(self) -> Episodes:
        from .._track.episodes import Episodes

        return Episodes(self.run, self.dispatcher.send, self.observations, self.before_each_step)

    @cached_property
    def targets(self) -> Targets:
        from .._track.targets import Targets

        return Targets(self.run)

    def stop_watching_this_thread(self) -> None:
        self.thread.env = True

    def idle_envs(self) -> list[Any]:
        """Return the envs that still exist, but for those that a thread is inside."""
        records = list(self.episodes.envs.values()) if self.run.steps else []
        return alive(env.handle for env in records if env.handle and not env.is_busy)

    def equations(self) -> Iterator[Equation]:
        """Fit each critic's targets, tell the rules, and yield what the report shows."""
        if self.run.backward_passes:
            from .._track.critics import read_critics

            yield from read_critics(self.targets, self.dispatcher.send)


if sys.platform != "win32":
    # A worker's steps are its parent's, which sees them through the vector env.
    os.register_at_fork(after_in_child=lambda: setattr(Context, "active", None))
