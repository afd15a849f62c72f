# mypy: disable-error-code="override"

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from multiprocessing import Process, Queue
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Semaphore
from typing import Any

import numpy as np
from gymnasium import Space as Space, logger as logger
from gymnasium._bases import Act_contra, ActSpace, EnvOf, Obs_co, ObsSpace
from gymnasium.core import ActType as ActType, Env as Env, ObsType as ObsType, RenderFrame as RenderFrame
from gymnasium.error import (
    AlreadyPendingCallError as AlreadyPendingCallError,
    ClosedEnvironmentError as ClosedEnvironmentError,
    CustomSpaceError as CustomSpaceError,
    NoAsyncCallError as NoAsyncCallError,
)
from gymnasium.spaces.utils import is_space_dtype_shape_equiv as is_space_dtype_shape_equiv
from gymnasium.vector.utils import (
    CloudpickleWrapper as CloudpickleWrapper,
    batch_differing_spaces as batch_differing_spaces,
    batch_space as batch_space,
    clear_mpi_env_vars as clear_mpi_env_vars,
    concatenate as concatenate,
    create_empty_array as create_empty_array,
    create_shared_memory as create_shared_memory,
    iterate as iterate,
    read_from_shared_memory as read_from_shared_memory,
    write_to_shared_memory as write_to_shared_memory,
)
from gymnasium.vector.vector_env import AutoresetMode as AutoresetMode, VectorEnv as VectorEnv
from numpy.typing import NDArray

from rl_typing.gym._spaces import Batched
from rl_typing.gym._typed import VectorResetResult, VectorStepResult
from rl_typing.gym._vector_variants import EnvsInWorkers

__all__ = ["AsyncState", "AsyncVectorEnv"]

class AsyncState(Enum):
    DEFAULT = "default"
    WAITING_RESET = "reset"
    WAITING_STEP = "step"
    WAITING_CALL = "call"

class AsyncVectorEnv(EnvsInWorkers[Obs_co, Act_contra, ObsSpace, ActSpace, Batched, Batched]):
    env_fns: Sequence[Callable[[], Env[Any, Any]]]
    copy: bool
    observation_mode: str | tuple[Space[Any], Space[Any]]
    autoreset_mode: AutoresetMode
    shared_memory: bool
    context: str | None
    daemon: bool
    worker: Callable[..., None] | None
    max_concurrency: int | None
    observations: Any
    parent_pipes: list[Connection]
    processes: list[Process]
    error_queue: Queue[Any]
    _state: AsyncState
    def __init__(
        self,
        env_fns: Sequence[Callable[[], EnvOf[Any, Any, ObsSpace, ActSpace]]],
        shared_memory: bool = True,
        copy: bool = True,
        context: str | None = None,
        daemon: bool = True,
        worker: Callable[..., None] | None = None,
        observation_mode: str | tuple[Space[Any], Space[Any]] = "same",
        autoreset_mode: str | AutoresetMode = ...,
        max_concurrency: int | None = None,
    ) -> None: ...
    @property
    def np_random_seed(self) -> tuple[int, ...]: ...
    @property
    def np_random(self) -> tuple[np.random.Generator, ...]: ...
    def reset_async(
        self, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> None: ...
    def reset_wait(self, timeout: float | None = None) -> VectorResetResult[Obs_co]: ...
    def step_async(self, actions: Act_contra) -> None: ...
    def step_wait(self, timeout: float | None = None) -> VectorStepResult[Obs_co, NDArray[Any]]: ...
    def call_async(self, name: str, /, *args: object, **kwargs: object) -> None: ...
    def call_wait(self, timeout: float | None = None) -> tuple[Any, ...]: ...
    def close_extras(self, timeout: float | None = None, terminate: bool = False) -> None: ...
    def _poll_pipe_envs(self, timeout: float | None = None) -> bool: ...
    def _check_spaces(self) -> None: ...
    def _assert_is_running(self) -> None: ...
    def _raise_if_errors(self, successes: Iterable[bool]) -> None: ...
    def __del__(self) -> None: ...

def _async_worker(
    index: int,
    env_fn: Callable[..., Env[Any, Any]],
    pipe: Connection,
    parent_pipe: Connection,
    shared_memory: Any,
    error_queue: Queue[Any],
    autoreset_mode: AutoresetMode,
    semaphore: Semaphore | None = ...,
) -> None: ...
