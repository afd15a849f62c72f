# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="misc, override, type-var"
"""Vector envs that are known to lack members which `TypedVectorEnv` lets pass. These are for checkers alone."""

from typing import Any

from gymnasium import Env

from .._support.typevars import Act_contra, ActSpace, BatchedActSpace, BatchedObsSpace, Obs_co, ObsSpace, Rewards
from ._action_types import IntArray
from ._typed import TypedVectorEnv, VectorResetResult

class Only_a_SyncVectorEnv_has_envs__and_a_wrapper_does_not_pass_it_on: ...
class Only_a_SyncVectorEnv_or_AsyncVectorEnv_has_this__and_a_wrapper_does_not_pass_it_on: ...

class EnvsInWorkers(TypedVectorEnv[Obs_co, Act_contra, ObsSpace, ActSpace, BatchedObsSpace, BatchedActSpace, Rewards]):
    """Envs in other processes. Reach them with `call` and `get_attr`, as there is no `envs`."""

    @property
    def envs(self: Only_a_SyncVectorEnv_has_envs__and_a_wrapper_does_not_pass_it_on) -> list[Env[Any, Any]]: ...

class EnvsOutOfReach(EnvsInWorkers[Obs_co, Act_contra, ObsSpace, ActSpace, BatchedObsSpace, BatchedActSpace, Rewards]):
    def call(
        self: Only_a_SyncVectorEnv_or_AsyncVectorEnv_has_this__and_a_wrapper_does_not_pass_it_on,
        name: str,
        *args: Any,
        **kwargs: Any,
    ) -> tuple[Any, ...]: ...
    def get_attr(
        self: Only_a_SyncVectorEnv_or_AsyncVectorEnv_has_this__and_a_wrapper_does_not_pass_it_on, name: str
    ) -> tuple[Any, ...]: ...
    def set_attr(
        self: Only_a_SyncVectorEnv_or_AsyncVectorEnv_has_this__and_a_wrapper_does_not_pass_it_on,
        name: str,
        values: object,
    ) -> None: ...

class WrappedEnvs(EnvsOutOfReach[Obs_co, Act_contra, ObsSpace, ActSpace, BatchedObsSpace, BatchedActSpace, Rewards]):
    """A vector env under a wrapper. For `envs`, `call`, `get_attr` and `set_attr`, go through `unwrapped`."""

    @property
    def unwrapped(self) -> TypedVectorEnv: ...

class NativeEnvs(EnvsOutOfReach[Obs_co, Act_contra, ObsSpace, ActSpace, BatchedObsSpace, BatchedActSpace, Rewards]):
    """One simulator that steps all its envs itself. It takes one seed, and has no single envs to reach."""

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> VectorResetResult[Obs_co]: ...

class AtariEnvs(EnvsOutOfReach[Obs_co, Act_contra, ObsSpace, ActSpace, BatchedObsSpace, BatchedActSpace, Rewards]):
    """ALE's own vector env. It takes one seed, or an array with a seed for each env, but not a list."""

    def reset(
        self, *, seed: int | IntArray | None = None, options: dict[str, Any] | None = None
    ) -> VectorResetResult[Obs_co]: ...

class Wrapped(Any):
    """A vector env under a wrapper. For `envs`, `call`, `get_attr` and `set_attr`, go through `unwrapped`."""

    envs: Only_a_SyncVectorEnv_has_envs__and_a_wrapper_does_not_pass_it_on
    call: Only_a_SyncVectorEnv_or_AsyncVectorEnv_has_this__and_a_wrapper_does_not_pass_it_on
    get_attr: Only_a_SyncVectorEnv_or_AsyncVectorEnv_has_this__and_a_wrapper_does_not_pass_it_on
    set_attr: Only_a_SyncVectorEnv_or_AsyncVectorEnv_has_this__and_a_wrapper_does_not_pass_it_on
