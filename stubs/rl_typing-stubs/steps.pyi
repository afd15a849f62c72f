# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""What goes into an env's step and what comes out, with named fields and flags that cannot be swapped."""

from typing import Any, Generic, NewType, SupportsFloat, TypeAlias

from typing_extensions import NamedTuple

from ._optional import NumpyArray, NumpyBool, NumpyBoolVector, NumpyInteger, NumpyIntegerWithNoAxes
from ._typevars import Obs

__all__ = [
    "DiscreteAction",
    "Step",
    "Terminated",
    "Terminations",
    "Truncated",
    "Truncations",
    "VectorStep",
    "as_step",
    "as_vector_step",
]
DiscreteAction: TypeAlias = int | NumpyInteger | NumpyIntegerWithNoAxes
"""One action of a `Discrete` space, as code has it: `0`, `scores.argmax()` or `space.sample()`.

A torch tensor is not one, nor is its `.item()`, which may be a float to a checker: write `int(action)`.
"""

Terminated = NewType("Terminated", bool)
"""The flag that an episode reached a terminal state, so that nothing may be bootstrapped from its last observation.

`truncated` is not one, nor is `terminated or truncated`. Write a literal as `Terminated(False)`.
"""

Truncated = NewType("Truncated", bool)
"""The flag that an episode was cut short, as by a time limit: its last observation still has a value.

Write a literal as `Truncated(False)`.
"""

Terminations = NewType("Terminations", NumpyBoolVector)
"""A vector env's `Terminated` flags, a bool array with one for each env.

`truncations` and `terminations | truncations` do not pass. `~terminations` does, as NumPy keeps the type.
"""

Truncations = NewType("Truncations", NumpyBoolVector)
"""A vector env's `Truncated` flags, a bool array with one for each env. `terminations` does not pass."""

class Step(NamedTuple, Generic[Obs]):
    """One step of one env, by name: `(obs, reward, terminated, truncated, info)`. `as_step` makes one.

    The reward is a `float` and the flags are `bool`s. The episode is over if either flag is set.
    """

    obs: Obs
    reward: float
    terminated: bool
    truncated: bool
    info: dict[str, Any]

class VectorStep(NamedTuple, Generic[Obs]):
    """One step of a vector env, by name: `(obs, rewards, terminations, truncations, infos)`, from `as_vector_step`.

    Act on `obs`, and store `next_obs`: where an env was reset in the same step, `obs` is already the new episode's.
    """

    obs: Obs
    rewards: NumpyArray
    terminations: Terminations
    truncations: Truncations
    infos: dict[str, Any]

    @property
    def next_obs(self) -> Obs:
        """The observation that each action led to: a copy of `obs` with `infos["final_obs"]` put in, if it is there."""

def as_step(result: tuple[Obs, SupportsFloat, bool | NumpyBool, bool | NumpyBool, dict[str, Any]]) -> Step[Obs]:
    """Check what one env's `step` returned, and name its parts: `as_step(env.step(action)).reward` is a `float`.

    NumPy scalars, and tensors with no axes, become a built-in float and bools. Raises an error for the four values of
    the old Gym API, and for the arrays of a vector env or the dicts of a multi-agent one.
    """

def as_vector_step(result: tuple[Obs, NumpyArray, NumpyArray, NumpyArray, dict[str, Any]]) -> VectorStep[Obs]:
    """Check what a vector env's `step` returned, and name its parts: `as_vector_step(envs.step(actions)).next_obs`.

    Nothing is copied or converted. Raises an error for one env's step, for the four values of Stable-Baselines3's
    `VecEnv`, and unless the rewards and flags are NumPy arrays with one entry for each env.
    """
