# Derived from rl_typing/ by `nox -s stubs`. Edit the source, not this file.
from typing_extensions import Never as Array
from typing_extensions import Never as Model
from typing_extensions import Never as Module
from typing_extensions import Never as Optimizer
from typing_extensions import Never as Tensor
from typing_extensions import Never as Variable

__all__ = ["Array", "Model", "Module", "Optimizer", "Tensor", "Variable"]
