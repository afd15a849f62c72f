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
    # Some scripts leave the terminal rows out of one batch, which shifts its later rows ever further.
    spare = abs(len(first) - len(second))
    shorter, longer, sign = (second, first, -1) if len(first) > len(second) else (first, second, 1)
    if first is second or spare > len(shorter):
        return []
    reach = 1 if spare else _LONGEST_LOOKAHEAD
    pairs: list[tuple[int, int]] = []
    known = shift = 0
    for here, observation in enumerate(shorter):
        if observation is None:
            continue
        # A row that may pair with any of several others counts against the pairing even if some of those are unknown.
        known += shift < spare or longer[here + shift] is not None
        for there in range(here + shift, here + spare + 1):
            other = longer[there]
            is_same_episode = other is not None and other.episode is observation.episode
            if other and is_same_episode and 0 < sign * (other.number - observation.number) <= reach:
                pairs.append((here, there) if sign > 0 else (there, here))
                shift = there - here
                break
        if known > 2 * len(pairs) + _MISSES_BEFORE_GIVING_UP:
            return []
    return pairs if len(pairs) >= max(_LEAST_SHARE * known, min(_LEAST_PAIRS, len(shorter) // 2)) else []
