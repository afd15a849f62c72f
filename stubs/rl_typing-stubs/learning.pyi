# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Networks, optimizers, batches and what else a learner handles."""

from collections.abc import Mapping
from typing import Generic, Protocol, TypeAlias, runtime_checkable

from typing_extensions import NamedTuple, NotRequired, Self, TypedDict

from ._optional import (
    KerasModel,
    KerasOptimizer,
    KerasVariable,
    NumpyBool,
    NumpyFloating,
    NumpyInteger,
    TfVariable,
    TorchModule,
    TorchOptimizer,
    TorchTensor,
)
from ._support.typevars import Act, Act_co, Obs, Obs_contra, Reduced, T
from .nested import Nested
from .tensors import TensorLike

__all__ = [
    "Batch",
    "Distribution",
    "FullDistribution",
    "Metrics",
    "NetworkType",
    "Optimizer",
    "Param",
    "PolicyFn",
    "ReducibleTensor",
    "StateDict",
    "Transition",
]
NetworkType: TypeAlias = TorchModule | KerasModel
"""A neural network: a `torch.nn.Module` or a Keras model.

The two share no methods, so narrow it with `isinstance(net, torch.nn.Module)` before you use it.
"""

Optimizer: TypeAlias = TorchOptimizer | KerasOptimizer
"""A torch or Keras optimizer: the instance, not its class or its name.

Narrow it with `isinstance(opt, torch.optim.Optimizer)` before you call `step`.
"""

Param: TypeAlias = TorchTensor | TfVariable | KerasVariable
"""One trainable weight: a torch tensor, or a TensorFlow or Keras variable.

`net.parameters()` yields many, so it is an `Iterator[Param]`.
"""

StateDict: TypeAlias = dict[str, T]
"""Saved state by name, as `state_dict()` returns it. `StateDict[torch.Tensor]` checks the values too."""

Metrics: TypeAlias = Mapping[str, Nested[int | float | NumpyInteger | NumpyFloating | NumpyBool]]
"""Numbers to log, by name and nested at will: `{"loss": 0.1, "eval": {"returns": [9.0, 11.0]}}`.

NumPy scalars pass and tensors do not: call `.item()`. It is read-only, so that any `dict[str, float]` passes; fill in a
plain dict and hand that over.
"""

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

class Transition(NamedTuple, Generic[Obs, Act]):
    """One step of experience, by observation and action type: `(obs, action, reward, next_obs, terminated, truncated)`.

    Bootstrap from `next_obs` unless `terminated`: a truncated episode was only cut short.
    """

    obs: Obs
    action: Act
    reward: float
    next_obs: Obs
    terminated: bool
    truncated: bool

@runtime_checkable
class ReducibleTensor(TensorLike, Protocol[Reduced]):
    """A `TensorLike` with `**`, `abs`, `mean()` and `sum()`, for losses: `def mse(a: ReducibleTensor[R], ...) -> R`.

    The parameter is the type of a mean: a tensor in torch and JAX, and a scalar in NumPy. TensorFlow's tensors have no
    such methods.
    """

    def __pow__(self, exponent: float, /) -> Self: ...
    def __abs__(self) -> ReducibleTensor[Reduced]: ...
    def mean(self) -> Reduced: ...
    def sum(self) -> Reduced: ...

@runtime_checkable
class Distribution(Protocol[T]):
    """An action distribution with `sample`, `log_prob` and `entropy`, by tensor type: `Distribution[torch.Tensor]`.

    It is for code that takes any library's distribution. `FullDistribution` adds `rsample` and `mode`.
    """

    def sample(self) -> T:
        """Draw an action."""

    def log_prob(self, value: T, /) -> T:
        """Return the log of the probability, or of the density, of an action."""

    def entropy(self) -> T:
        """Return the entropy, in nats."""

@runtime_checkable
class FullDistribution(Distribution[T], Protocol[T]):
    """A `Distribution` that also has `rsample`, `mode` and a shape for `sample`, as torch's do.

    A discrete one passes, but raises from `rsample` at run time.
    """

    @property
    def mode(self) -> T:
        """The most likely action, for acting without exploration."""

    def sample(self, sample_shape: tuple[int, ...] = (), /) -> T:
        """Draw an action, or a batch of them with these leading axes."""

    def rsample(self, sample_shape: tuple[int, ...] = (), /) -> T:
        """Draw as `sample` does, but so that gradients flow through the action."""

@runtime_checkable
class PolicyFn(Protocol[Obs_contra, Act_co]):
    """Anything that you call with an observation to get an action: `PolicyFn[NDArray[np.float32], int]`.

    Functions, lambdas and objects with `__call__` pass. It returns the action alone, with no state or log-probability.
    """

    def __call__(self, obs: Obs_contra, /) -> Act_co: ...
