# What stands in for a class of a library that is not installed.
