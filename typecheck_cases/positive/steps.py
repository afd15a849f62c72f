import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

from rl_typing import (
    DiscreteAction,
    Step,
    Terminated,
    Terminations,
    Truncated,
    Truncations,
    VectorStep,
    as_step,
    as_vector_step,
)

Floats = NDArray[np.float32]


def act(action: DiscreteAction) -> int:
    return int(action)


def over(terminated: Terminated, truncated: Truncated) -> bool:
    return terminated or truncated


def ended(terminations: Terminations, truncations: Truncations) -> NDArray[np.bool_]:
    return terminations | truncations


def vector(obs: Floats, flags: NDArray[np.bool_]) -> None:
    assert Terminations(flags.ravel()).any()
    step = assert_type(as_vector_step((obs, np.ones(2), flags, ~flags, {})), VectorStep[Floats])
    assert assert_type(step.next_obs, Floats) is obs
    assert ended(step.terminations, step.truncations).all()
    assert act(0) == act(obs.argmax()) == act(np.zeros((), np.int64))
    rewards = step.rewards
    rewards = rewards.clip(-1, 1)
    assert step._replace(rewards=rewards).rewards.max() == 1


vector(np.zeros((2, 3), np.float32), np.array([True, False]))
assert over(Terminated(False), Truncated(True))
assert as_step((0, 1.0, np.True_, np.False_, {})).terminated is True


def flags_keep_their_kind(step: Step[int], ended: bool) -> tuple[Terminated, Truncated]:
    done = step.terminated
    done = done or step.truncated or ended
    _, _, terminated, truncated, _ = Step(0, 1.0, ended, done, {})._replace(truncated=False)
    return terminated, truncated


assert flags_keep_their_kind(as_step((0, 1.0, True, False, {})), False) == (False, False)
