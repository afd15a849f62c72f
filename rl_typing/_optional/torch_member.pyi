# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from torch import *
from torch._C import *
from .fallbacks.member import *
from torch import *
from torch._C import *
