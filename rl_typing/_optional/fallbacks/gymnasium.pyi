# A class that nothing is an instance of. ty and pyrefly read a subscripted `Never` as Unknown.
from typing import Generic, TypeVar

__all__ = ["Space"]

_Sample_co = TypeVar("_Sample_co", covariant=True)

class Space(Generic[_Sample_co]): ...
