"""Gymnasium's own functions. Checkers read their overloads in the generated table."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._ids import make, make_vec
else:
    from gymnasium import make, make_vec

__all__ = ["make", "make_vec"]
