# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="misc"
"""torch's distributions. Most override their base's methods without annotations, which these put back."""

from typing import Any, Generic, overload

from torch import Size, Tensor, distributions
from typing_extensions import Self, TypeVar

__all__ = [
    "Bernoulli",
    "Beta",
    "Categorical",
    "Independent",
    "MultivariateNormal",
    "Normal",
    "OneHotCategorical",
    "TransformedDistribution",
    "Uniform",
]
Base = TypeVar("Base", bound=distributions.Distribution, default=Any)

class TypedMethods:
    def sample(self, sample_shape: Size | list[int] | tuple[int, ...] = ()) -> Tensor:
        """Draw actions. No gradient flows through them."""

    def rsample(self, sample_shape: Size | list[int] | tuple[int, ...] = ()) -> Tensor:
        """Draw actions that gradients flow through. A discrete distribution raises `NotImplementedError`."""

    def expand(self, batch_shape: Size | list[int] | tuple[int, ...], _instance: Self | None = None) -> Self:
        """Return the same distribution, repeated to this batch shape without a copy."""

    def enumerate_support(self, expand: bool = True) -> Tensor:
        """Return every action of a discrete distribution, along the first axis."""

    @property
    def mean(self) -> Tensor: ...
    @property
    def mode(self) -> Tensor: ...
    @property
    def variance(self) -> Tensor: ...
    @property
    def stddev(self) -> Tensor: ...
    def log_prob(self, value: Tensor) -> Tensor:
        """Return the log of the probability, or of the density, of each action."""

    def entropy(self) -> Tensor:
        """Return the entropy, in nats."""

    def cdf(self, value: Tensor) -> Tensor:
        """Return the probability of a draw up to `value`."""

    def icdf(self, value: Tensor) -> Tensor:
        """Return the draw up to which the probability is `value`."""

class ByProbability(TypedMethods):
    @property
    def logits(self) -> Tensor: ...
    @logits.setter
    def logits(self, value: Tensor) -> None: ...
    @property
    def probs(self) -> Tensor: ...
    @probs.setter
    def probs(self, value: Tensor) -> None: ...

class Categorical(ByProbability, distributions.Categorical):
    """torch's distribution over one of several actions, typed: `Categorical(logits=scores)`.

    Name `logits=` or `probs=`, and only one. By position, torch would take logits for probabilities.
    """

    @overload
    def __init__(self, *, logits: Tensor, probs: None = None, validate_args: bool | None = None) -> None: ...
    @overload
    def __init__(self, *, probs: Tensor, logits: None = None, validate_args: bool | None = None) -> None: ...

class OneHotCategorical(TypedMethods, distributions.OneHotCategorical):
    """torch's `Categorical` with one-hot actions, typed: `OneHotCategorical(logits=scores)`.

    Name `logits=` or `probs=`, and only one.
    """

    @overload
    def __init__(self, *, logits: Tensor, probs: None = None, validate_args: bool | None = None) -> None: ...
    @overload
    def __init__(self, *, probs: Tensor, logits: None = None, validate_args: bool | None = None) -> None: ...

class Bernoulli(ByProbability, distributions.Bernoulli):
    """torch's distribution over 0 and 1, typed: `Bernoulli(logits=scores)`. Name `logits=` or `probs=`.

    For a `MultiBinary` space, sum `log_prob` over the last axis.
    """

    @overload
    def __init__(self, *, logits: Tensor | float, probs: None = None, validate_args: bool | None = None) -> None: ...
    @overload
    def __init__(self, *, probs: Tensor | float, logits: None = None, validate_args: bool | None = None) -> None: ...

class Normal(TypedMethods, distributions.Normal):
    """torch's Gaussian, typed: `Normal(mean, std)`. The second argument is not a variance or a logarithm.

    `log_prob` has an entry for each part of an action: sum it over the last axis, or use `Independent`.
    """

    loc: Tensor
    scale: Tensor

    def __init__(self, loc: Tensor | float, scale: Tensor | float, validate_args: bool | None = None) -> None: ...

class Beta(TypedMethods, distributions.Beta):
    """torch's distribution over 0 to 1, typed: `Beta(alpha, beta)`.

    Scale its draws to the action space, and sum `log_prob` over the last axis.
    """

    def __init__(
        self, concentration1: Tensor | float, concentration0: Tensor | float, validate_args: bool | None = None
    ) -> None: ...

class Uniform(TypedMethods, distributions.Uniform):
    """torch's flat distribution, typed: `Uniform(low, high)`. Sum `log_prob` over the last axis."""

    def __init__(self, low: Tensor | float, high: Tensor | float, validate_args: bool | None = None) -> None: ...

class MultivariateNormal(TypedMethods, distributions.MultivariateNormal):
    """torch's Gaussian with a covariance, typed: `MultivariateNormal(mean, scale_tril=lower)`.

    `log_prob` is already one number for each action. By position, the second argument is the covariance.
    """

    def __init__(
        self,
        loc: Tensor,
        covariance_matrix: Tensor | None = None,
        precision_matrix: Tensor | None = None,
        scale_tril: Tensor | None = None,
        validate_args: bool | None = None,
    ) -> None: ...
    @property
    def covariance_matrix(self) -> Tensor: ...
    @property
    def precision_matrix(self) -> Tensor: ...
    @property
    def scale_tril(self) -> Tensor: ...

class Independent(TypedMethods, distributions.Independent[Base], Generic[Base]):
    """torch's way to make several draws one action, typed: `Independent(Normal(mean, std), 1)`.

    `log_prob` and `entropy` are then summed over that many last axes.
    """

    base_dist: Base

    def __init__(
        self, base_distribution: Base, reinterpreted_batch_ndims: int, validate_args: bool | None = None
    ) -> None: ...

class TransformedDistribution(TypedMethods, distributions.TransformedDistribution):
    """torch's distribution of transformed draws, typed: `TransformedDistribution(normal, TanhTransform())`.

    It has no `entropy`, `mean` or `mode` at run time: estimate the entropy as `-log_prob(action)`.
    """

    def __init__(
        self,
        base_distribution: distributions.Distribution,
        transforms: distributions.Transform | list[distributions.Transform],
        validate_args: bool | None = None,
    ) -> None: ...
