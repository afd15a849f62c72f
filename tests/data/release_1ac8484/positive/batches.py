import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

from rl_typing import ReplayBatch, RolloutBatch, ScheduleFn, Transition, as_schedule, check_batch, check_same_shape

Floats = NDArray[np.float32]


class Prioritised(ReplayBatch[Floats, Floats, Floats]):
    weights: Floats


def on_policy(batch: RolloutBatch[Floats], rate_at: ScheduleFn) -> float:
    check_same_shape(values=batch["vf_preds"], targets=batch["value_targets"])
    assert_type(batch["obs"], Floats)
    return rate_at(assert_type(check_batch(batch), tuple[int, ...])[0])


def off_policy(batch: ReplayBatch[Floats, dict[str, Floats]], weighted: Prioritised) -> None:
    assert_type(batch["new_obs"]["image"], Floats)
    assert_type(batch["actions"], Floats)
    assert check_batch(batch) == check_batch(weighted) == (2,)


def run(x: Floats) -> None:
    rollout = RolloutBatch[Floats](obs=x, actions=x, action_logp=x, vf_preds=x, advantages=x, value_targets=x)
    assert on_policy(rollout, as_schedule(0.5)) == 0.5
    off_policy(
        {"obs": {"image": x}, "actions": x, "rewards": x, "new_obs": {"image": x}, "terminateds": x},
        {"obs": x, "actions": x, "rewards": x, "new_obs": x, "terminateds": x, "weights": x},
    )


def named(transitions: Transition) -> None:
    check_batch(transitions, batch_dims=2)


run(np.ones(2, np.float32))
