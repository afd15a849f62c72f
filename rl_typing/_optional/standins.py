"""The run-time faces. Pickled annotations refer to these classes by module and name, so neither may change."""

from .lookup import ByMembers, ByName


class NumpyArray(metaclass=ByName):
    path = ("numpy", "ndarray")


class NumpyBool(metaclass=ByName):
    path = ("numpy", "bool_")
    to_json = json_type = bool


class NumpyFloating(metaclass=ByName):
    path = ("numpy", "floating")
    to_json = json_type = float


class NumpyInteger(metaclass=ByName):
    path = ("numpy", "integer")
    to_json = json_type = int


class NumpyGenerator(metaclass=ByName):
    path = ("numpy.random", "Generator")


class NumpyRandomState(metaclass=ByName):
    path = ("numpy.random", "RandomState")


class TorchTensor(metaclass=ByName):
    path = ("torch", "Tensor")


class TorchDevice(metaclass=ByName):
    path = ("torch", "device")
    to_json = json_type = str


class TorchModule(metaclass=ByName):
    path = ("torch.nn", "Module")


class TorchOptimizer(metaclass=ByName):
    path = ("torch.optim", "Optimizer")


class JaxArray(metaclass=ByName):
    path = ("jax", "Array")


class TfTensor(metaclass=ByName):
    path = ("tensorflow", "Tensor")


class TfVariable(metaclass=ByName):
    path = ("tensorflow", "Variable")


class KerasModel(metaclass=ByMembers):
    members = ("trainable_variables", "get_weights")


class KerasOptimizer(metaclass=ByMembers):
    members = ("apply_gradients",)


class KerasVariable(metaclass=ByMembers):
    members = ("shape", "trainable", "assign")


class GraphSample(metaclass=ByMembers):
    members = ("nodes", "edges", "edge_links")


class Space(metaclass=ByName):
    path = ("gymnasium.spaces", "Space")

    def __class_getitem__(cls, sample_type: object) -> type:
        return cls
