"""Gymnasium's own functions. Checkers read their overloads in this module's stub, the generated table of ids."""

from gymnasium import make, make_vec

__all__ = ["make", "make_vec"]
