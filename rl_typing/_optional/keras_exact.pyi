# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from keras import *
from keras.optimizers import *
from .fallbacks.never import *
from keras import *
from keras.optimizers import *
