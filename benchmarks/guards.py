"""Print, as JSON, the cost of `is_tensor` beside `isinstance`, with this interpreter's frameworks imported."""

import json
from importlib import import_module
from importlib.util import find_spec

from timing import nanoseconds

from rl_typing import is_tensor

FRAMEWORKS = [
    ("numpy", "ndarray", "numpy"),
    ("torch", "Tensor", "torch"),
    ("tensorflow", "Tensor", "tensorflow"),
    ("jax", "Array", "jax.numpy"),
]
INSTALLED = [framework for framework in FRAMEWORKS if find_spec(framework[0])]
CLASSES = tuple(getattr(import_module(module), name) for module, name, _ in INSTALLED)


def plain(value: object) -> bool:
    return isinstance(value, CLASSES)


if __name__ == "__main__":
    values = {module: import_module(maker).zeros(1) for module, _, maker in INSTALLED} | {"not a tensor": "obs"}
    scope: dict[str, object] = {"plain": plain, "is_tensor": is_tensor}
    times = {name: nanoseconds("plain(x)", "is_tensor(x)", scope=scope | {"x": x}) for name, x in values.items()}
    print(json.dumps(times))
