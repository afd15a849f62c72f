import torch
from torch import Tensor
from typing_extensions import assert_type, override

from rl_typing import Distribution
from rl_typing.pytorch import (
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


def ours(policy: Distribution[Tensor]) -> None: ...
def torchs(policy: torch.distributions.Distribution) -> None: ...


class Masked(Categorical):
    def mask(self, allowed: Tensor) -> None:
        self.logits = torch.where(allowed, self.logits, -1e8)
        self.probs = self.logits.softmax(-1)

    @override
    def sample(self, sample_shape: torch.Size | list[int] | tuple[int, ...] = ()) -> Tensor:
        return super().sample(sample_shape)


x = torch.ones(3, 2)
choice, bell = Categorical(logits=x), Normal(x, 1.0)
joint = Independent(bell, 1)
tanh = torch.distributions.TanhTransform(cache_size=1)  # limit: mypy with torch 2.4
squashed = TransformedDistribution(joint, [tanh])
for policy in (
    choice,
    Categorical(probs=x, logits=None),
    OneHotCategorical(logits=x),
    Bernoulli(probs=0.5),
    Beta(x, x),
    Uniform(0.0, x),
    MultivariateNormal(x, torch.eye(2)),
):
    ours(policy)
    torchs(policy)
assert assert_type(choice.sample((10,)), Tensor).shape == (10, 3)
assert assert_type(choice.mode, Tensor).shape == assert_type(choice.entropy(), Tensor).shape
assert assert_type(bell.log_prob(bell.rsample()), Tensor).shape == (3, 2)
assert assert_type(joint.log_prob(joint.sample()), Tensor).shape == (3,)
assert assert_type(joint.base_dist.log_prob(x), Tensor).shape == (3, 2)
assert assert_type(squashed.log_prob(squashed.rsample()), Tensor).shape == (3,)
assert torch.distributions.kl_divergence(choice, Categorical(probs=x)).sum() == 0
assert assert_type(choice.probs, Tensor).shape == assert_type(Bernoulli(probs=x).logits, Tensor).shape
assert assert_type(MultivariateNormal(x, torch.eye(2)).scale_tril, Tensor).shape == (3, 2, 2)
masked = Masked(logits=x)
masked.mask(torch.tensor([False, True]))
assert masked.sample().all()


def repeated(choice: Categorical, normal: Normal) -> None:
    assert_type(choice.expand((3,)), Categorical)
    assert_type(choice.enumerate_support(), Tensor)
    assert_type(normal.expand([3]).rsample() + normal.mean + normal.mode + normal.stddev, Tensor)
