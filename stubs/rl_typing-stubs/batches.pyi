# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Batches of training data, and checks of shapes that work in any framework."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, Protocol, runtime_checkable

from typing_extensions import NotRequired, TypedDict

from ._support.typevars import BatchAct, BatchObs, T

__all__ = ["Batch", "ReplayBatch", "RolloutBatch", "check_batch", "check_same_shape"]

class Batch(TypedDict, Generic[T]):
    """A dict of training columns under RLlib's names, so a mistyped key is an error: `Batch[torch.Tensor]`.

    `obs` and `actions` are required. `rewards`, `terminateds`, `truncateds`, `new_obs`, `action_logp`, `vf_preds`,
    `advantages` and `value_targets` are optional, and pyright wants `"rewards" in batch` before you read one.
    `RolloutBatch` and `ReplayBatch` require all their columns.
    """

    obs: T
    actions: T
    rewards: NotRequired[T]
    terminateds: NotRequired[T]
    truncateds: NotRequired[T]
    new_obs: NotRequired[T]
    action_logp: NotRequired[T]
    vf_preds: NotRequired[T]
    advantages: NotRequired[T]
    value_targets: NotRequired[T]

class RolloutBatch(TypedDict, Generic[T, BatchObs, BatchAct]):
    """On-policy columns, all required: `RolloutBatch[Tensor]`, or `RolloutBatch[Tensor, dict[str, Tensor]]`.

    The second and third parameters are the types of `obs` and `actions`, and default to the first. To add columns,
    subclass it with all three given.
    """

    obs: BatchObs
    actions: BatchAct
    action_logp: T
    vf_preds: T
    advantages: T
    value_targets: T

class ReplayBatch(TypedDict, Generic[T, BatchObs, BatchAct]):
    """A replay buffer's columns, all required: `ReplayBatch[Tensor]`, or `ReplayBatch[Tensor, dict[str, Tensor]]`.

    The parameters are those of `RolloutBatch`. Bootstrap from `new_obs` unless `terminateds`, which must not include
    the steps that were only truncated.
    """

    obs: BatchObs
    actions: BatchAct
    rewards: T
    new_obs: BatchObs
    terminateds: T

@runtime_checkable
class HasShape(Protocol):
    @property
    def shape(self) -> object: ...

@runtime_checkable
class Dataclass(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]

def check_same_shape(**tensors: HasShape) -> None:
    """Raise `ValueError` unless all have one shape: `check_same_shape(values=values, returns=returns)`.

    Call it before a loss, where `(N, 1)` against `(N,)` would silently give `(N, N)`. It reads only `.shape`, so it
    works in any framework, and under `jax.jit` and `torch.compile`.
    """

def check_batch(
    batch: Mapping[Any, object] | tuple[object, ...] | Dataclass,
    batch_dims: int = 1,
    *,
    per_step: Iterable[str] = (),
    same_device: bool = False,
) -> tuple[int, ...]:
    """Check that every leaf of a batch starts with the same `batch_dims` axes, and return them: `(256,)`.

    Columns with one number for each step, such as `rewards`, `action_logp` and `advantages`, must all be `(N,)` or all
    be `(N, 1)`, at any depth. `per_step=("logprobs", "returns")` adds names of your own, and `same_device=True` refuses
    torch tensors on different devices. Takes a mapping, a named tuple or a dataclass. An error gives the leaf's path.
    """
