"""One small env, and its twins with one fault each. The tests use them too."""

from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.spaces import Box, Dict

LATE, LENGTH = 40, 50
# Each fault, and a pattern for what `check_rollout` says of it.
FAULTS = {
    "wrong dtype": r"first reset.*obs\['position'\] has dtype float64, but its space wants float32",
    "wrong shape": r"obs\['position'\] has shape \(1, 2\), but its space wants \(2,\)",
    "missing key": r"obs lacks the keys \['time'\]",
    "array as reward": r"step 1 .*reward must be one finite number, not an array",
    "ints as flags": r"step 1 .*terminated must be a bool, not 0 \(int\)",
    "seed ignored": r"first reset .*replay: obs\['position'\] differs .*ignores its seed",
    "four values from step": r"step 1 .*has length 4: the old Gym API",
    "one buffer at every step": r"step 1 .*obs\['position'\], as returned at step 0, has changed in place",
    "a view of one buffer": r"step 1 .*obs\['position'\], as returned at step 0, has changed in place",
    "late NaN reward": r"step 40 .*reward must be one finite number, not nan",
    "late NaN observation": r"step 40 .*obs\['position'\]\[1\] is nan",
    "late observation out of bounds": r"step 40 .*obs\['position'\]\[1\] is 1.5, but its space wants -1.0 to 1.0",
    "float64 last observation": r"step 50 .*has dtype float64",
    "late unseeded randomness": r"step 40 .*replay: .*not drawn from `self.np_random`",
    "state survives reset": r"replay: \(reward, terminated, truncated\) is .* state survives `reset`",
    "action changed in place": r"step 1 .*step changed action in place",
    "one fixed seed": r"check_env: .*not different when different seeds",
    "`np.random` seeded instead": r"check_env: .*does not call `super\(\).reset\(seed=seed\)`",
    "`reset` without `options`": r"check_env: .*does not provide an `options`",
    "unseeded noise in the info": r"check_env: Deterministic step info are not equivalent",
    "a list as the observation": r"obs\['position'\] is .*\(list\), but its space holds arrays",
    "Env[Obs, Act] disagrees with the spaces": r"obs\['position'\] is an array of float32 .*Mistyped declares",
}


class Drift(gym.Env[dict[str, Any], np.ndarray[Any, np.dtype[np.float32]]]):
    """A point that actions push about a square, for 50 steps."""

    def __init__(self, fault: str = "") -> None:
        self.fault = fault
        self.observation_space = Dict(position=Box(-1, 1, (2,)), time=Box(0, 1, (1,)))
        self.action_space = Box(-1, 1, (2,))
        self.position, self.time, self.bonus_left = np.zeros(2, np.float32), 0, True
        self.seeded = 0

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[dict[str, Any], dict[str, Any]]:
        if self.fault == "`np.random` seeded instead":
            np.random.seed(self.seeded if seed is None else seed)
            self.seeded = np.random.randint(2**30)
        else:
            super().reset(seed={"seed ignored": None, "one fixed seed": 7}.get(self.fault, seed))
        self.position[:], self.time = self.generator().uniform(-0.5, 0.5, 2), 0
        if self.fault != "state survives reset":
            self.bonus_left = True
        return self.observe(), {}

    # The faults include results of the wrong type.
    def step(self, action: np.ndarray[Any, np.dtype[np.float32]]) -> Any:
        self.time += 1
        if self.fault == "action changed in place":
            action *= 0.5
        rng = np.random.default_rng() if self.is_late("late unseeded randomness") else self.generator()
        self.position[:] = np.clip(self.position + 0.1 * action + rng.normal(0, 0.01, 2), -1, 1)
        reward: object = np.nan if self.is_late("late NaN reward") else -float(np.abs(self.position).sum())
        if self.time == LATE and self.bonus_left and self.fault != "late NaN reward":
            reward, self.bonus_left = 10.0, False
        if self.fault == "array as reward":
            reward = np.array([reward])
        flags = (0, int(self.time == LENGTH)) if self.fault == "ints as flags" else (False, self.time == LENGTH)
        info = {"noise": np.random.default_rng().random()} if self.fault == "unseeded noise in the info" else {}
        return (self.observe(), reward, *(flags[1:] if self.fault == "four values from step" else flags), info)

    def generator(self) -> Any:
        return np.random if self.fault == "`np.random` seeded instead" else self.np_random

    def is_late(self, fault: str) -> bool:
        return self.fault == fault and self.time >= LATE

    def observe(self) -> dict[str, Any]:
        variants: dict[str, Any] = {
            "a list as the observation": self.position.tolist(),
            "wrong dtype": self.position.astype(np.float64),
            "wrong shape": self.position.copy()[None],
            "one buffer at every step": self.position,
            "a view of one buffer": self.position[:],
            "float64 last observation": self.position.astype(np.float64 if self.time == LENGTH else np.float32),
        }
        position = variants.get(self.fault, self.position.copy())
        for fault, value in (("late NaN observation", np.nan), ("late observation out of bounds", 1.5)):
            if self.is_late(fault):
                position[1] = value
        time = {} if self.fault == "missing key" else {"time": np.array([self.time / LENGTH], np.float32)}
        return {"position": position, **time}


class Mistyped(gym.Wrapper[dict[str, np.ndarray[Any, np.dtype[np.float64]]], Any, Any, Any]):
    """Declares float64 observations over spaces of float32."""


class WithoutOptions(gym.Wrapper[Any, Any, Any, Any]):
    """Its `reset` is replaced as it is made, as no checker would let it be written so."""

    def __init__(self) -> None:
        super().__init__(Drift())
        vars(self)["reset"] = lambda seed=None: self.env.reset(seed=seed)


def with_fault(fault: str) -> gym.Env[Any, Any]:
    """Return the env with one of `FAULTS`."""
    return Mistyped(Drift()) if fault.startswith("Env[") else WithoutOptions() if "options" in fault else Drift(fault)
