"""The rows of one update, with all that an equation for their targets may use."""

from math import nan
from typing import NamedTuple

import numpy as np

from .._fits import Position
from .._records import Ending, Observation
from .arrays import Array
from .draws import Draws
from .values import UNKNOWN, Choice, Values, serials_of

# The most steps of an n-step target that are tried.
LONGEST_WINDOW = 10
_ORDINARY = Position.ORDINARY.value
_ENDED = {Ending.TERMINATED: Position.TERMINATED.value, Ending.TRUNCATED: Position.TRUNCATED.value}


class Read(NamedTuple):
    """The targets of some rows, and those minus the predictions."""

    targets: Array
    errors: Array
    # The relative precision of the critic's dtype.
    rounding: float


class Batch(NamedTuple):
    """Each array has a row for each step. A window is the steps from there on, which go on across an ending."""

    # The env steps so far. Updates with no step between them learn from the same rollout.
    generation: int
    read: Read
    serials: Array
    positions: Array
    previous_rewards: Array
    # No later step of this lane had been taken.
    is_last: Array
    # The window's rewards, the index of its first ending or else its length, and that ending's position.
    rewards: Array
    ends_at: Array
    endings: Array
    # The next observation, and the restart after the window's first ending.
    later_serials: Array
    # Each network's values, and each spelling of the log-probability: after each of those steps, then at that restart.
    values: dict[Choice, Array]
    log_probs: Array | None


def batch_of(steps: list[Observation], rows: Array, read: Read, generation: int, values: Values, draws: Draws) -> Batch:
    """Gather what follows these steps, which lay in these rows of an update."""
    is_one_step = values.has_batch_at(serials_of([_led_to(step) for step in steps]), rows)
    windows = _Windows(steps, 1 if is_one_step else LONGEST_WINDOW)
    later = np.concatenate([windows.led_to, windows.restarts[:, None]], 1)
    lookup = later.ravel(), np.repeat(rows, later.shape[1])
    log_probs = draws.at(*lookup)
    return Batch(
        generation=generation,
        read=read,
        serials=serials_of(steps),
        positions=np.array([*map(_position, steps)], np.int8),
        previous_rewards=np.array([step.previous.reward if step.previous else np.nan for step in steps]),
        is_last=np.array([step.ending is not None and _following(step) is None for step in steps]),
        rewards=windows.rewards,
        ends_at=windows.ends_at,
        endings=windows.endings,
        later_serials=later[:, [0, -1]],
        values={choice: each.reshape(later.shape).astype(np.float32) for choice, each in values.at(*lookup).items()},
        log_probs=None if log_probs is None else log_probs.reshape(-1, *later.shape).astype(np.float32),
    )


def is_a_step(observation: Observation) -> bool:
    """Tell whether the step from an observation has been taken, and has not been forgotten."""
    return observation.next is not None or observation.only_resets


class _Windows:
    """The steps from each of these on. `led_to` has the serial of the observation after each."""

    def __init__(self, steps: list[Observation], length: int) -> None:
        rewards, led_to = [nan] * (len(steps) * length), [UNKNOWN] * (len(steps) * length)
        self.ends_at, self.endings = np.full(len(steps), length, np.int8), np.zeros(len(steps), np.int8)
        self.restarts = np.full(len(steps), UNKNOWN)
        for row, first in enumerate(steps):
            step: Observation | None = first
            for at in range(row * length, (row + 1) * length):
                # Most steps lie in the middle of an episode, which is worth a shortcut.
                if step and (after := step.next) and after.next and not step.ending:
                    rewards[at], led_to[at], step = step.reward, after.serial, after
                elif step:
                    rewards[at], led_to[at] = step.reward, _serial_of(_led_to(step))
                    self._note_first_ending(row, at % length, step)
                    step = _following(step)
        self.rewards, self.led_to = np.reshape(rewards, (-1, length)), np.reshape(led_to, (-1, length))

    def _note_first_ending(self, row: int, index: int, step: Observation) -> None:
        if step.ending and not self.endings[row]:
            self.ends_at[row], self.endings[row] = index, _ENDED[step.ending]
            self.restarts[row] = _serial_of(step.next and step.next.restart)


def _serial_of(observation: Observation | None) -> int:
    return observation.serial if observation else UNKNOWN


def _led_to(step: Observation) -> Observation | None:
    return step.restart if step.only_resets else step.next


def _following(step: Observation) -> Observation | None:
    """Return the step that was taken after this one in its lane, leaving out one that only reset the env."""
    after = _led_to(step)
    if after and not after.next:
        after = after.restart
    return after if after and after.next else None


def _position(step: Observation) -> int:
    # Reading an enum's member takes longer than this test, which most steps pass.
    is_ordinary = step.number and not (step.only_resets or step.ending or (step.next and step.next.ending))
    return _ORDINARY if is_ordinary else _position_near_an_end(step).value


def _position_near_an_end(step: Observation) -> Position:
    if step.only_resets:
        return Position.ONLY_RESETS
    if step.ending:
        return Position(_ENDED[step.ending])
    if step.next and step.next.ending is Ending.TERMINATED:
        return Position.BEFORE_TERMINATED
    follows_terminated = not step.number and step.episode.follows is Ending.TERMINATED
    return Position.AFTER_TERMINATED if follows_terminated else Position.BESIDE_AN_ENDING
