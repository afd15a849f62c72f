# mypy: disable-error-code="assignment, import-not-found, import-untyped"
from torch import *
from torch.nn.modules.module import *
from torch.optim.optimizer import *
from .fallbacks.never import *
from torch import *
from torch.nn.modules.module import *
from torch.optim.optimizer import *
