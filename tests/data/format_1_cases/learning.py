from collections.abc import Iterable
from typing import NotRequired, assert_type

import numpy as np
from numpy.typing import NDArray

from rl_typing import Batch, Distribution, Metrics, NetworkType, Optimizer, Param, PolicyFn, StateDict, Transition

Floats = NDArray[np.float64]


class WeightedBatch(Batch[Floats]):
    weights: NotRequired[Floats]


class Certain:
    def sample(self) -> float:
        return 1.0

    def log_prob(self, action: float) -> float:
        return 0.0

    def entropy(self) -> float:
        return 0.0


class KerasStyleVariable:
    shape = (1,)
    trainable = True

    def assign(self, value: float) -> None: ...


class KerasStyleModel:
    trainable_variables = (KerasStyleVariable(),)

    def get_weights(self) -> list[float]:
        return [0.0]


class KerasStyleOptimizer:
    def apply_gradients(self, pairs: Iterable[tuple[float, KerasStyleVariable]]) -> None: ...


def train(network: NetworkType, optimizer: Optimizer, param: Param) -> None: ...


def columns(batch: Batch) -> int:
    return len(batch)


def with_advantages(batch: Batch[Floats]) -> Batch[Floats]:
    batch["advantages"] = assert_type(batch["obs"], Floats)
    assert_type(batch.get("rewards"), Floats | None)
    return batch


def draw(distribution: Distribution[float], bare: Distribution) -> float:
    return assert_type(distribution.log_prob(distribution.sample()), float) + distribution.entropy()


def experience(policy: PolicyFn[str, int], bare: PolicyFn) -> Transition[str, int]:
    return Transition("start", assert_type(policy("start"), int), 1.0, "end", terminated=True, truncated=False)


def log(metrics: Metrics) -> list[str]:
    return list(metrics)


def restore(state: StateDict, weights: StateDict[Floats]) -> Floats:
    return assert_type(weights["w"], Floats)


zeros: Floats = np.zeros(2)
losses: dict[str, float] = {"loss": 0.1}
weighted: WeightedBatch = {"obs": zeros, "actions": zeros, "weights": zeros}
train(KerasStyleModel(), KerasStyleOptimizer(), KerasStyleVariable())
assert columns(with_advantages({"obs": zeros, "actions": zeros})) == columns(weighted) == 3
assert draw(Certain(), Certain()) == 0.0
assert assert_type(experience(len, len).action, int) == experience(lambda obs: obs.count("t") + 3, len).action
assert log(losses) == ["loss"]
assert log({"steps": 3, "eval": {"returns": [1.0, np.float32(2)], "won": np.bool_(True)}, "n": np.int64(1)})
assert restore(losses, {"w": zeros}) is zeros
