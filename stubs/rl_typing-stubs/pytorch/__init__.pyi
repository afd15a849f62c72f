# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""torch's own classes, with precise types: `from rl_typing.pytorch import Module`. Imports torch."""

from ._broadcast import strict_broadcast
from ._devices import as_torch_device
from ._distributions import (
    Bernoulli,
    Beta,
    Categorical,
    Independent,
    MultivariateNormal,
    Normal,
    OneHotCategorical,
    TransformedDistribution,
    Uniform,
)
from ._module import Module

__all__ = [
    "Bernoulli",
    "Beta",
    "Categorical",
    "Independent",
    "Module",
    "MultivariateNormal",
    "Normal",
    "OneHotCategorical",
    "TransformedDistribution",
    "Uniform",
    "as_torch_device",
    "strict_broadcast",
]
