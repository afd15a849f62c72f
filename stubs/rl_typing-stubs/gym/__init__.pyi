# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Gymnasium's own envs, with precise types: `from rl_typing.gym import make`. Imports Gymnasium."""

from ._convert import as_env, as_vector_env
from ._infos import Info, Infos
from ._make import make, make_vec
from ._rollout import check_rollout
from ._typed import TypedEnv, TypedVectorEnv
from ._wrap import wrap

__all__ = [
    "Info",
    "Infos",
    "TypedEnv",
    "TypedVectorEnv",
    "as_env",
    "as_vector_env",
    "check_rollout",
    "make",
    "make_vec",
    "wrap",
]
