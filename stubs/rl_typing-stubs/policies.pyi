# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Policies, and the distributions that they draw actions from."""

from typing import Protocol, runtime_checkable

from ._support.typevars import Act_co, Obs_contra, T

__all__ = ["Distribution", "FullDistribution", "PolicyFn"]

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
