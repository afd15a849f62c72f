# mypy: disable-error-code="misc"
# A space where Gymnasium is missing, and always to mypy.
from typing import Any, Final, Generic, Protocol, TypeVar

__all__ = ["Space"]

_Sample_co = TypeVar("_Sample_co", covariant=True)

MYPY: Final = False
if MYPY:
    # The base `Any` lets a leaf be passed on as a `gymnasium.Space`, and gives it that class's other members.
    class Space(Protocol[_Sample_co], Any):
        # This also keeps out a `tf.Tensor`, which has every method to mypy.
        @property
        def shape(self) -> tuple[int, ...] | None: ...
        # Each kind of space takes a mask of its own type.
        def sample(self, *args: Any, **kwargs: Any) -> _Sample_co: ...
        def contains(self, x: Any, /) -> bool: ...

else:
    # A class that nothing is an instance of. ty and pyrefly read a subscripted `Never` as Unknown.
    class Space(Generic[_Sample_co]): ...
