"""What the derived stubs share. This module is only a stub."""

# mypy: disable-error-code="assignment, misc, override"

from collections.abc import ItemsView, ValuesView
from typing import Any, Final, Generic, Protocol, TypeAlias, TypeVar

from pettingzoo.utils.conversions import aec_to_parallel_wrapper
from pettingzoo.utils.env import AECEnv, ParallelEnv
from pettingzoo.utils.wrappers import BaseWrapper

from rl_typing import Terminated, Truncated

Agent = TypeVar("Agent")
Value = TypeVar("Value")
Obs = TypeVar("Obs")
Action = TypeVar("Action")
Action_contra = TypeVar("Action_contra", contravariant=True)

class Rewards(dict[Agent, float | Any]):
    """A plain dict with one reward for each agent."""

    # One reward is not checked, so that `wins[agent] += reward` passes for a dict of ints.
    def __getitem__(self, agent: Agent, /) -> Any: ...
    # With no `None`, for `max(rewards, key=rewards.get)`.
    def get(self, agent: Agent, default: object = None, /) -> Any: ...
    def items(self) -> ItemsView[Agent, Any]: ...
    def values(self) -> ValuesView[Any]: ...

# The first form tells whole dicts of the two flags apart, but pyright would refuse it as a `dict[str, bool]`.
MYPY: Final = False
if MYPY:
    class FlagDict(dict[Agent, Value | Any]): ...

else:
    class FlagDict(dict[Agent, Any], Generic[Agent, Value]): ...

class Flags(FlagDict[Agent, Value]):
    """A plain dict with one flag for each agent. `all(flags)` tests its keys: write `all(flags.values())`."""

    def __getitem__(self, agent: Agent, /) -> Value | Any: ...
    def get(self, agent: Agent, default: object = None, /) -> Any: ...
    def items(self) -> ItemsView[Agent, Value | Any]: ...
    def values(self) -> ValuesView[Value | Any]: ...

StepResult: TypeAlias = tuple[
    dict[Agent, Obs],
    Rewards[Agent] | Any,
    Flags[Agent, Terminated] | Any,
    Flags[Agent, Truncated] | Any,
    dict[Agent, dict[str, Any]],
]

# Callers pass `None` for an agent that is done, and subclasses override `step` to take only an action. A method cannot
# allow both, so `step` is an attribute of this type, with `| Any`.
class TakeTurn(Protocol[Action_contra]):
    def __call__(self, action: Action_contra | None) -> None:
        """Act for the selected agent. Pass `None` if that agent is done."""

# A checker prints the name of a class that lacks what is asked of it, so the names of empty classes are messages.
class PettingZoo_has_no_seed_method__pass_the_seed_to_reset: ...
class PettingZoo_split_dones_into_terminations_and_truncations: ...

class Made:
    """What PettingZoo's own envs have beyond their base classes."""

    render_mode: Any
    state_space: Any
    # It is the env's own class, whose attributes scripts read.
    @property
    def unwrapped(self) -> Any: ...

# Not on the base class, where an env of one's own declares its `rewards`.
class HasRewards(Generic[Agent]):
    @property
    def rewards(self) -> Rewards[Agent]: ...
    @rewards.setter
    def rewards(self, rewards: dict[Agent, Any]) -> None: ...

class ConvertedTurns(AECEnv[Agent, Obs, Action]):
    """A parallel env, converted so that its agents take turns."""

    render_mode: Any

class ConvertedParallel(ParallelEnv[Agent, Obs, Action]):
    """An env where agents took turns, converted so that all act at once."""

    render_mode: Any

class MadeTurns(Made, HasRewards[Any], AECEnv[Any, Any, Any]):
    """An env where agents take turns. `step` returns nothing, so read `last()`."""

class MadeParallel(Made, ParallelEnv[Any, Any, Any]):
    """An env where all agents act at once. `step` takes a dict of actions, and returns five dicts."""

class WrappedTurns(Made, HasRewards[Agent], BaseWrapper[Agent, Any, Any]):
    """An env where agents take turns. `step` returns nothing, so read `last()`."""

    # Its wrappers pass on every other name.
    seed: PettingZoo_has_no_seed_method__pass_the_seed_to_reset
    dones: PettingZoo_split_dones_into_terminations_and_truncations

class WrappedParallel(Made, aec_to_parallel_wrapper[Agent, Any, Any]):
    """An env where all agents act at once. `step` takes a dict of actions, and returns five dicts."""
