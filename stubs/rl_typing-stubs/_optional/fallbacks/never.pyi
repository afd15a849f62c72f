# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
from typing import Never as Array
from typing import Never as Model
from typing import Never as Module
from typing import Never as Optimizer
from typing import Never as Tensor
from typing import Never as Variable

__all__ = ["Array", "Model", "Module", "Optimizer", "Tensor", "Variable"]
