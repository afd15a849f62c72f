# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
"""Helpers that several topics share. None of them is public."""
