# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""dm_env's API."""

from typing import Any, Protocol, runtime_checkable

from .._support.typevars import Act_contra, Obs_co

__all__ = ["DmEnvLike", "TimeStepLike"]

@runtime_checkable
class TimeStepLike(Protocol[Obs_co]):
    """What a dm_env env returns from `reset` and `step`, by observation type: `TimeStepLike[dict[str, Floats]]`.

    `last()` alone is not `terminated`: an episode that was only cut short ends with a `discount` above 0.
    """

    @property
    def observation(self) -> Obs_co:
        """What the agent sees."""

    @property
    def reward(self) -> Any:
        """The reward, or `None` at an episode's first step."""

    @property
    def discount(self) -> Any:
        """The weight of the future: 0 at a terminal state, and `None` at an episode's first step."""

    @property
    def step_type(self) -> int:
        """The `StepType`: first, middle or last."""

    def first(self) -> bool:
        """Tell whether this step starts an episode."""

    def mid(self) -> bool:
        """Tell whether this step neither starts nor ends an episode."""

    def last(self) -> bool:
        """Tell whether this step ends an episode."""

@runtime_checkable
class DmEnvLike(Protocol[Obs_co, Act_contra]):
    """An env with dm_env's API, by observation and action type: `DmEnvLike[dict[str, Floats], Floats]`.

    `reset` takes no seed, and both it and `step` return a `TimeStepLike`, not Gymnasium's tuples.
    """

    def reset(self) -> TimeStepLike[Obs_co]:
        """Start an episode."""

    def step(self, action: Act_contra, /) -> TimeStepLike[Obs_co]:
        """Act once. After an episode's last step, this resets the env and ignores the action."""

    def observation_spec(self) -> Any:
        """Describe the observations."""

    def action_spec(self) -> Any:
        """Describe the actions."""

    def close(self) -> None:
        """Release what the env holds."""
