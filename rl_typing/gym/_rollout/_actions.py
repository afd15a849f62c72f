"""Random actions from an env's own action space, which may know the legal moves, without using its generators."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from gymnasium import Space

from ...seeds import derive_seed
from .._identify import AnyEnv


class Actions:
    """Samples with a generator of its own, whose stream is apart from that of `reset(seed=seed)`."""

    def __init__(self, env: AnyEnv, seed: int) -> None:
        self.env, self.generator = env, np.random.default_rng(derive_seed(seed))
        self.spaces: list[Any] = []

    def sample(self) -> object:
        # Some envs replace the space as the legal moves change.
        space = self.env.action_space
        if not self.spaces or self.spaces[0] is not space:
            self.spaces = list(_with_inner(space))
        kept = [getattr(inner, "_np_random", None) for inner in self.spaces]
        for inner in self.spaces:
            inner._np_random = self.generator
        try:
            return space.sample()
        finally:
            for inner, generator in zip(self.spaces, kept, strict=True):
                inner._np_random = generator


@contextmanager
def generators_kept(space: Space[Any]) -> Iterator[None]:
    """Let a block seed and sample a space, and give the space its own generators back afterwards."""
    kept = [(inner, getattr(inner, "_np_random", None)) for inner in _with_inner(space)]
    for inner, _ in kept:
        inner._np_random = np.random.default_rng(0)
    try:
        yield
    finally:
        for inner, generator in kept:
            inner._np_random = generator


def _with_inner(space: Space[Any]) -> Iterator[Any]:
    """Yield a space and each one that it holds, once. A space of the author's own may point back to its parent."""
    pending, seen = [space], {id(space)}
    while pending:
        yield (current := pending.pop())
        for value in vars(current).values():
            parts = value.values() if isinstance(value, dict) else value if type(value) in (list, tuple) else [value]
            new = {id(part): part for part in parts if isinstance(part, Space) and id(part) not in seen}
            seen.update(new)
            pending += new.values()
