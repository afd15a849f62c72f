"""Calls through the names for which Stable-Baselines3 has a counterpart, with values that both mean to cover."""

import numpy as np
import torch
from numpy.typing import NDArray

from rl_typing import ResetReturn, Schedule, StateDict, StepReturn, TensorStructType


def start(result: ResetReturn) -> None: ...
def record(result: StepReturn) -> None: ...
def encode(obs: TensorStructType) -> None: ...
def anneal(schedule: Schedule) -> None: ...
def restore(state: StateDict) -> None: ...
def halving(when: float) -> float:
    return 0.5**when


def described(when: float) -> str:
    return str(when)


def loop(obs: NDArray[np.float32], reward: np.float32, image: torch.Tensor, sgd: torch.optim.SGD) -> None:
    start((obs, {}))
    start(obs)  # wrong
    record((obs, 1.0, False, False, {}))
    record((obs, reward, False, False, {}))
    record((obs, 1.0, False, {}))  # wrong
    record((obs, None, False, False, {}))  # wrong
    encode(image)
    encode({"image": image})
    encode({"image": None})  # wrong
    anneal(halving)
    anneal(described)  # wrong
    anneal("linear")  # wrong
    restore(sgd.state_dict())
    restore(sgd)  # wrong
