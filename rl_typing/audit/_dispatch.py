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
    NetworkCalled,
    ObservationChecked,
    OptimizerBuilt,
    Sampled,
    ShapesPaired,
    SteppedAfterEnd,
    StepStarting,
    Updated,
    UpdateStarting,
)


class Listener:
    """Anything that follows a run. It overrides the handlers of the events that it needs."""

    def on_env_built(self, event: EnvBuilt) -> None:
        """An env or a wrapper was built."""

    def on_env_reset(self, event: EnvReset) -> None:
        """The script reset an env."""

    def on_step_starting(self, event: StepStarting) -> None:
        """The script is about to step an env."""

    def on_acted(self, event: Acted) -> None:
        """Networks were called before a step."""

    def on_stepped_after_end(self, event: SteppedAfterEnd) -> None:
        """An env whose episode was over has been stepped."""

    def on_episode_ended(self, event: EpisodeEnded) -> None:
        """An episode ended."""

    def on_observation_checked(self, event: ObservationChecked) -> None:
        """An env's layers were compared with their spaces."""

    def on_info_returned(self, event: InfoReturned) -> None:
        """A step that ended an episode returned an info."""

    def on_info_asked(self, event: InfoAsked) -> None:
        """The script asked such an info for a key."""

    def on_network_called(self, event: NetworkCalled) -> None:
        """A network was given a batch."""

    def on_sampled(self, event: Sampled) -> None:
        """A continuous distribution was sampled."""

    def on_logits_given(self, event: LogitsGiven) -> None:
        """A `Categorical` was given logits."""

    def on_shapes_paired(self, event: ShapesPaired) -> None:
        """A column was broadcast against a row."""

    def on_optimizer_built(self, event: OptimizerBuilt) -> None:
        """An optimizer was built."""

    def on_backward_starting(self, event: BackwardStarting) -> None:
        """Any `backward` is about to run."""

    def on_backward_finished(self, event: BackwardFinished) -> None:
        """Any `backward` has returned."""

    def on_differentiated(self, event: Differentiated) -> None:
        """A `backward` that was looked into has returned."""

    def on_update_starting(self, event: UpdateStarting) -> None:
        """An optimizer is about to step."""

    def on_updated(self, event: Updated) -> None:
        """An optimizer has stepped."""

    def on_critic_read(self, event: CriticRead) -> None:
        """The run is over, and a critic's targets have been fitted."""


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
