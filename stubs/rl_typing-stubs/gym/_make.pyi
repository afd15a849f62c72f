# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Gymnasium's own functions. Checkers read their overloads in the generated table."""

from ._ids import make, make_vec

__all__ = ["make", "make_vec"]
