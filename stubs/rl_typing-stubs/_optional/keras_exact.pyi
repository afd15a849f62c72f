# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from keras import *
from keras.optimizers import *
from .fallbacks.never import *
from keras import *
from keras.optimizers import *
