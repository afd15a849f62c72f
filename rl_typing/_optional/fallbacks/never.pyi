from typing_extensions import Never as Array
from typing_extensions import Never as Model
from typing_extensions import Never as Module
from typing_extensions import Never as Optimizer
from typing_extensions import Never as Tensor
from typing_extensions import Never as Variable

__all__ = ["Array", "Model", "Module", "Optimizer", "Tensor", "Variable"]
