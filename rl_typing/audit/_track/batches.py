"""The rows of one update, with all that an equation for their targets may use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .._fits import Position
from .._records import Ending, Observation
from .arrays import Array
from .draws import Draws
from .values import Choice, Values, serials_of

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
    windows = _windows(steps, 1 if is_one_step else LONGEST_WINDOW)
    flags = np.array([[_ENDED[step.ending] if step and step.ending else 0 for step in each] for each in windows]).T
    ends_at = np.where(flags.any(1), (flags != 0).argmax(1), len(windows))
    restarts: list[Observation | None] = [None] * len(steps)
    for at in np.flatnonzero(flags.any(1)).tolist():
        ended = windows[ends_at[at]][at]
        restarts[at] = ended and ended.next and ended.next.restart
    later = np.stack(
        [*(serials_of([step and _led_to(step) for step in each]) for each in windows), serials_of(restarts)], 1
    )
    lookup = later.ravel(), np.repeat(rows, later.shape[1])
    log_probs = draws.at(*lookup)
    return Batch(
        generation=generation,
        read=read,
        serials=serials_of(steps),
        positions=np.array([*map(_position, steps)], np.int8),
        previous_rewards=np.array([step.previous.reward if step.previous else np.nan for step in steps]),
        is_last=np.array([step.ending is not None and _following(step) is None for step in steps]),
        rewards=np.array([[step.reward if step else np.nan for step in each] for each in windows]).T,
        ends_at=ends_at.astype(np.int8),
        endings=flags[np.arange(len(steps)), ends_at % len(windows)].astype(np.int8),
        later_serials=later[:, [0, -1]],
        values={choice: each.reshape(later.shape).astype(np.float32) for choice, each in values.at(*lookup).items()},
        log_probs=None if log_probs is None else log_probs.reshape(-1, *later.shape).astype(np.float32),
    )


def is_a_step(observation: Observation) -> bool:
    """Tell whether the step from an observation has been taken, and has not been forgotten."""
    return observation.next is not None or observation.only_resets


def _windows(steps: Sequence[Observation | None], length: int) -> list[Sequence[Observation | None]]:
    windows = [steps]
    while len(windows) < length:
        windows.append([step and _following(step) for step in windows[-1]])
    return windows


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
