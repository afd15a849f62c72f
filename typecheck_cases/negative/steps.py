import numpy as np
from numpy.typing import NDArray

from rl_typing import DiscreteAction, Step, Terminated, Terminations, Truncated, Truncations, VectorStep, as_vector_step


def act(action: DiscreteAction) -> None: ...
def one(terminated: Terminated, truncated: Truncated) -> None: ...
def many(terminations: Terminations, truncations: Truncations) -> None: ...


def calls(step: VectorStep[NDArray[np.float32]], terminated: Terminated, truncated: Truncated) -> None:
    act(0.5)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    act(step.next_obs)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    one(truncated, terminated)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    one(False, truncated)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    many(step.truncations, step.terminations)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    many(step.rewards, step.truncations)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    as_vector_step((0, 1.0, False, False, {}))  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]


def flags(step: Step[int]) -> None:
    one(step.truncated, step.truncated)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    one(step.terminated or step.truncated, step.truncated)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    Step(0, 1.0, None, False, {})  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
