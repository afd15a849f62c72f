from typing import TypeVar

from torch import Tensor

from rl_typing import Distribution, FullDistribution, ReducibleTensor, TensorLike

Mean = TypeVar("Mean")


def mse(returns: ReducibleTensor[Mean], values: ReducibleTensor[Mean]) -> Mean:
    return ((returns - values) ** 2).mean()


def act(policy: FullDistribution[Tensor]) -> None:
    policy.sample(10)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    policy.mode.astype  # type: ignore[attr-defined]  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]  # pyrefly: ignore[missing-attribute]  # ty: ignore[missing-attribute]


def calls(tensor: Tensor, plain: TensorLike, policy: Distribution[Tensor]) -> None:
    mse(tensor, [1.0])  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    mse(plain, plain)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    mse(tensor, tensor).astype  # type: ignore[attr-defined]  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]  # pyrefly: ignore[missing-attribute]  # ty: ignore[missing-attribute]
    act(policy)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
