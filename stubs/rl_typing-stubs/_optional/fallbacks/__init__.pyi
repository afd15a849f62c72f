# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# What stands in for a class of a library that is not installed.
