"""Giving each event to each listener, under a guard that keeps a fault of ours away from the script."""

import threading
import traceback
from collections import defaultdict
from collections.abc import Callable, Generator
from contextlib import contextmanager
from typing import Any, get_type_hints

from ._events import (
    Acted,
    BackwardFinished,
    BackwardStarting,
    CriticRead,
    Differentiated,
    EnvBuilt,
    EnvReset,
    EpisodeEnded,
    Event,
    InfoAsked,
    InfoReturned,
    LogitsGiven,
    LossCalled,
    NetworkCalled,
    ObservationChecked,
    OptimizerBuilt,
    RowsMultiplied,
    Sampled,
    ShapesPaired,
    SteppedAfterEnd,
    StepStarting,
    Updated,
    UpdateStarting,
)


class Listener:
    """Anything that follows a run. It overrides the handlers of the events that it needs.

    Each docstring says how often its event comes. "In a look" means in the updates that `_sampler.py` chooses, and in
    what leads up to them. Rules get an event first, in no order that they may rely on, and then the trackers.
    """

    def __init_subclass__(cls) -> None:
        if unknown := [name for name in vars(cls) if name.startswith("on_") and name not in vars(Listener)]:
            raise TypeError(f"{cls.__name__}.{unknown[0]} handles no event: the handlers are those of Listener")

    def on_env_built(self, event: EnvBuilt) -> None:
        """For every env and wrapper."""

    def on_env_reset(self, event: EnvReset) -> None:
        """At every reset by the script."""

    def on_step_starting(self, event: StepStarting) -> None:
        """Before every step."""

    def on_acted(self, event: Acted) -> None:
        """Before each watched step for which a network was called, right after `on_step_starting`."""

    def on_stepped_after_end(self, event: SteppedAfterEnd) -> None:
        """After every such step."""

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        """At every ending."""

    def on_observation_checked(self, event: ObservationChecked) -> None:
        """After each env's first few steps."""

    def on_info_returned(self, event: InfoReturned) -> None:
        """At each env's first endings."""

    def on_info_asked(self, event: InfoAsked) -> None:
        """Whenever the script asks one of those infos for a key."""

    def on_network_called(self, event: NetworkCalled) -> None:
        """In a look."""

    def on_sampled(self, event: Sampled) -> None:
        """In a look."""

    def on_logits_given(self, event: LogitsGiven) -> None:
        """In a look."""

    def on_shapes_paired(self, event: ShapesPaired) -> None:
        """In a look at shapes, and only in the thread that started the audit."""

    def on_loss_called(self, event: LossCalled) -> None:
        """As for `on_shapes_paired`."""

    def on_rows_multiplied(self, event: RowsMultiplied) -> None:
        """As for `on_shapes_paired`."""

    def on_optimizer_built(self, event: OptimizerBuilt) -> None:
        """For every optimizer."""

    def on_backward_starting(self, event: BackwardStarting) -> None:
        """In a look, and in the update after it."""

    def on_backward_finished(self, event: BackwardFinished) -> None:
        """After each `on_backward_starting`."""

    def on_differentiated(self, event: Differentiated) -> None:
        """In a look, right after `on_backward_finished`."""

    def on_update_starting(self, event: UpdateStarting) -> None:
        """In a look, and in the update after it."""

    def on_updated(self, event: Updated) -> None:
        """In and beside a look, and at every step of an optimizer that has not had a gradient yet."""

    def on_critic_read(self, event: CriticRead) -> None:
        """For each critic, whenever a report is made."""


_EVENT_OF_HANDLER = {
    name: get_type_hints(handler)["event"] for name, handler in vars(Listener).items() if name.startswith("on_")
}


class Guard:
    """A block for the code of one rule or watcher. Its first error switches that part off, and goes no further."""

    def __init__(self, name: str, dispatcher: "Dispatcher") -> None:
        self.name, self.failures, self.lock = name, dispatcher.failures, dispatcher.lock
        self.is_on = True

    def __enter__(self) -> None:
        self.lock.acquire()

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> bool:
        self.lock.release()
        if error is None or not isinstance(error, Exception):
            return False
        self.fail(error)
        return True

    @contextmanager
    def without_lock(self) -> Generator[None, None, None]:
        """Guard code that runs autograd, or that autograd runs. On a GPU, all threads share one thread for that."""
        try:
            yield
        except Exception as error:
            self.fail(error)

    def fail(self, error: Exception) -> None:
        self.is_on = False
        where = traceback.extract_tb(error.__traceback__)[-1]
        self.failures.setdefault(self.name, f"{error!r} at {where.filename}:{where.lineno}")


class Dispatcher:
    """Sends events, one thread at a time. `failures` has the error of each part that was switched off."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.failures: dict[str, str] = {}
        self.guards: dict[str, Guard] = {}
        self.handlers: dict[type, list[tuple[Guard, Callable[[Any], None]]]] = defaultdict(list)

    def guard(self, name: str) -> Guard:
        """Return the guard of the part with this name."""
        return self.guards.setdefault(name, Guard(name, self))

    def add(self, listener: Listener, name: str) -> None:
        """Have a listener get the events whose handlers it overrides."""
        for handler, event in _EVENT_OF_HANDLER.items():
            if getattr(type(listener), handler) is not getattr(Listener, handler):
                self.handlers[event].append((self.guard(name), getattr(listener, handler)))

    def send(self, event: Event) -> None:
        """Give an event to its listeners. The caller is inside its own guard, and so holds the lock."""
        for guard, handler in self.handlers[type(event)]:
            if guard.is_on:
                try:
                    handler(event)
                except Exception as error:
                    guard.fail(error)
