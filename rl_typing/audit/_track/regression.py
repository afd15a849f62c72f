"""Least squares for rows that agree with an equation to rounding, but for a few that do not belong."""

from typing import NamedTuple

import numpy as np

from .arrays import Array

# The search for the rows that belong runs on a sample, and leaves out the worst of it a few times over.
_SAMPLE_SIZE, _TRIMS, _SHARE_KEPT = 256, 8, 0.75
# Leaving out rows that do not belong shrinks the misses by far more than this, and else the form is wrong.
_LEAST_PROGRESS = 0.8
# A weight's margin is this many standard errors. Rounding repeats itself, so further rows than these do not narrow it.
_STANDARD_ERRORS, _INDEPENDENT_ROWS = 5, 256
# The rounding of float32 is at least this share of a row's tolerance.
LEAST_NOISE = 0.004


class Estimate(NamedTuple):
    """A weight for each term, and how far off it may be. A term that is 0 in every row has 0 for both."""

    weights: Array
    margins: Array
    # The typical miss of the rows that agree, as a share of their tolerance.
    noise: float


def estimate(terms: Array, targets: Array, tolerance: Array) -> Estimate | None:
    """Fit the rows that belong, if most do. The first column is the reward, and the second is all ones."""
    terms, targets = terms / tolerance[:, None], targets / tolerance
    if (weights := _search(terms, targets)) is None:
        return None
    rewards = terms[:, 0] / terms[:, 1]
    agree = np.abs(terms @ weights - targets) <= 1
    if _is_constant(rewards[agree]) and not _is_constant(rewards):
        weights = _with_rare_rewards(weights, terms, targets, rewards[agree][0])
        agree = np.abs(terms @ weights - targets) <= 1
    return _least_squares(terms[agree], targets[agree]) if agree.any() else None


def shortest(value: float, margin: float) -> float:
    """Return the number with the fewest digits that lies within a margin of this one."""
    if abs(value) <= margin:
        return 0.0
    # float32 holds seven digits, so a script's 0.99 is already off in the eighth.
    spellings = (float(f"{value:.{digits}g}") for digits in range(1, 8))
    return next((each for each in spellings if abs(each - value) <= margin + 1e-7 * abs(value)), value)


def is_round(number: float) -> bool:
    """Tell whether a number has one significant digit."""
    return float(f"{number:.1g}") == number


def _search(terms: Array, targets: Array) -> Array | None:
    sample = np.linspace(0, len(targets) - 1, min(len(targets), _SAMPLE_SIZE)).astype(int)
    terms, targets, kept, worst = terms[sample], targets[sample], np.arange(len(sample)), np.inf
    for _ in range(_TRIMS):
        weights = _weights(terms[kept], targets[kept])
        misses = np.abs(terms @ weights - targets)
        kept = np.argsort(misses, kind="stable")[: int(_SHARE_KEPT * len(sample)) + 1]
        if misses[kept[-1]] <= 1:
            return weights
        if misses[kept[-1]] > _LEAST_PROGRESS * worst:
            break
        worst = misses[kept[-1]]
    return None


def _with_rare_rewards(weights: Array, terms: Array, targets: Array, usual: float) -> Array:
    """The search leaves out the rows with a rare reward, so its weight is fitted on those alone."""
    ones, rewards = terms[:, 1], terms[:, 0] / terms[:, 1]
    rare = ~np.isclose(rewards, usual)
    if not rare.any():
        return weights
    usual_base, bases = weights[0] * usual + weights[1], (targets - terms[:, 2:] @ weights[2:]) / ones
    slope = np.median((bases[rare] - usual_base) / (rewards[rare] - usual))
    return np.array([slope, usual_base - slope * usual, *weights[2:]])


def _is_constant(numbers: Array) -> bool:
    return bool(np.ptp(numbers) <= 1e-12 * np.abs(numbers).max())


def _used(terms: Array) -> Array:
    """Where the reward is constant, it stands for the offset too, unless it is 0."""
    used = np.count_nonzero(terms, axis=0) > 0
    used[1] = not (used[0] and _is_constant(terms[:, 0] / terms[:, 1]))
    return np.asarray(used)


def _weights(terms: Array, targets: Array) -> Array:
    used, weights = _used(terms), np.zeros(terms.shape[1])
    sizes = np.linalg.norm(terms[:, used], axis=0)
    weights[used] = np.linalg.lstsq(terms[:, used] / sizes, targets, rcond=None)[0] / sizes
    return weights


def _least_squares(terms: Array, targets: Array) -> Estimate:
    weights, used, margins = _weights(terms, targets), _used(terms), np.zeros(terms.shape[1])
    noise = max(LEAST_NOISE, float(np.sqrt(np.mean((terms @ weights - targets) ** 2))))
    sizes = np.linalg.norm(terms[:, used], axis=0)
    _, strengths, directions = np.linalg.svd(terms[:, used] / sizes, full_matrices=False)
    errors = np.linalg.norm(directions / np.maximum(strengths, 1e-15)[:, None], axis=0) / sizes
    margins[used] = _STANDARD_ERRORS * noise * errors * np.sqrt(max(1, len(targets) / _INDEPENDENT_ROWS))
    return Estimate(weights, margins, noise)
