"""Matching the rows of two passes, one at the observations of some steps and one at those that followed."""

from collections.abc import Sequence
from typing import TypeAlias

from .._records import Observation

# The observation in each row of a batch, where one is known.
Observed: TypeAlias = Sequence[Observation | None]

# n-step returns look this far ahead at most.
_LONGEST_LOOKAHEAD = 32
# Nearly all known rows must pair up. The others end an episode, or have been forgotten.
_LEAST_SHARE = 0.8
# Where few rows of a batch are known, fewer pairs than these may be chance.
_LEAST_PAIRS = 4
# Unrelated batches show themselves within a few rows.
_MISSES_BEFORE_GIVING_UP = 8


def steps_between(first: Observed, second: Observed) -> list[tuple[int, int]]:
    """Pair the rows in which `second` has what followed `first`, or return none unless nearly all rows pair up."""
    # Some scripts leave the terminal rows out of one batch, which shifts its other rows.
    spare = len(first) - len(second)
    shorter, longer, sign = (second, first, -1) if spare > 0 else (first, second, 1)
    if first is second or abs(spare) > len(shorter):
        return []
    reach = 1 if spare else _LONGEST_LOOKAHEAD
    pairs: list[tuple[int, int]] = []
    known = 0
    for here, observation in enumerate(shorter):
        if observation is None:
            continue
        known += longer[here] is not None
        for there in range(here, here + abs(spare) + 1):
            other = longer[there]
            is_same_episode = other is not None and other.episode is observation.episode
            if other and is_same_episode and 0 < sign * (other.number - observation.number) <= reach:
                pairs.append((here, there) if sign > 0 else (there, here))
                break
        if known > 2 * len(pairs) + _MISSES_BEFORE_GIVING_UP:
            return []
    return pairs if len(pairs) >= max(_LEAST_SHARE * known, min(_LEAST_PAIRS, len(shorter) // 2)) else []
