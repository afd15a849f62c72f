import numpy as np
from numpy.typing import NDArray

from rl_typing import ReplayBatch, RolloutBatch, Schedule, ScheduleFn, check_batch, check_same_shape

Floats = NDArray[np.float32]


def replay(batch: ReplayBatch[Floats]) -> None: ...
def anneal(rate_at: ScheduleFn) -> None: ...


def calls(x: Floats, rollout: RolloutBatch[Floats, dict[str, Floats]], schedule: Schedule) -> None:
    rollout["advantage"]  # type: ignore[typeddict-item]  # pyright: ignore[reportGeneralTypeIssues]  # pyrefly: ignore[bad-typed-dict-key]  # ty: ignore[invalid-typed-dict-key]
    rollout["obs"].shape  # type: ignore[attr-defined]  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]  # pyrefly: ignore[missing-attribute]  # ty: ignore[missing-attribute]
    replay({"obs": x, "actions": x, "rewards": x, "new_obs": x})  # type: ignore[typeddict-item]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-typed-dict-key]  # ty: ignore[invalid-argument-type, missing-typed-dict-key]
    replay(rollout)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    check_batch(x)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    check_same_shape(values=x, returns=[1.0])  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    anneal(schedule)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
