"""Returns and losses, written once for NumPy, torch and JAX. Each gives back the kind of tensor that it was given.

The flags are floats, 0 or 1. Stop a target's gradient in your own framework, before you pass it to a loss.
"""

from rl_typing import ReducibleTensorT as T, array_namespace


def td_target(rewards: T, next_values: T, terminated: T, gamma: float = 0.99) -> T:
    """A step that was only truncated still bootstraps."""
    return rewards + gamma * (1.0 - terminated) * next_values


def gae(rewards: T, values: T, next_values: T, terminated: T, ended: T, gamma: float = 0.99, lam: float = 0.95) -> T:
    """Time is the first axis. `ended` is terminated or truncated: there, pass the final observation's value."""
    errors = td_target(rewards, next_values, terminated, gamma) - values
    advantages = [errors[-1]]
    for step in reversed(range(len(rewards) - 1)):
        advantages.append(errors[step] + gamma * lam * (1.0 - ended[step]) * advantages[-1])
    return array_namespace(rewards).stack(advantages[::-1])


def clipped_loss(log_probs: T, old_log_probs: T, advantages: T, clip: float = 0.2) -> T:
    """PPO's loss for each step, on normalised advantages."""
    xp = array_namespace(log_probs)
    advantages = (advantages - advantages.mean()) / (xp.std(advantages) + 1e-8)
    ratio = xp.exp(log_probs - old_log_probs)
    return -xp.minimum(ratio * advantages, ratio.clip(1 - clip, 1 + clip) * advantages)


def huber_loss(values: T, targets: T, delta: float = 1.0) -> T:
    """The loss for each step: a square for errors up to `delta`, and a line beyond."""
    xp = array_namespace(values)
    error = xp.abs(values - targets)
    return xp.where(error < delta, 0.5 * error**2, delta * (error - 0.5 * delta))
