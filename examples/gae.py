"""One generalized advantage estimate for NumPy, torch and JAX, which returns the kind of tensor that it was given."""

from collections.abc import Callable

from rl_typing import TensorLikeT


def gae(
    rewards: TensorLikeT,
    values: TensorLikeT,
    terminated: TensorLikeT,
    ended: TensorLikeT,
    stack: Callable[[list[TensorLikeT]], TensorLikeT],
    gamma: float = 0.99,
    lam: float = 0.95,
) -> TensorLikeT:
    """Time is the first axis, and `values` has one step more than the rest. The flags are floats, 0 or 1.

    `ended` is terminated or truncated. `stack` is the framework's own, the one thing that tensors do not share.
    """
    errors = rewards + gamma * (1.0 - terminated) * values[1:] - values[:-1]
    advantages = [errors[-1]]
    for step in reversed(range(rewards.shape[0] - 1)):
        advantages.append(errors[step] + gamma * lam * (1.0 - ended[step]) * advantages[-1])
    return stack(advantages[::-1])
