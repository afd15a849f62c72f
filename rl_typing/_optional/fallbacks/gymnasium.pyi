# mypy: disable-error-code="misc"
# A space by its members, where Gymnasium is missing, and always to mypy.
from typing import Any, Protocol, TypeVar

__all__ = ["Space"]

_Sample_co = TypeVar("_Sample_co", covariant=True)

# The base `Any` lets a leaf be passed on as a `gymnasium.Space`, and gives it that class's other members.
class Space(Protocol[_Sample_co], Any):
    # This also keeps out a `tf.Tensor`, which has every method to mypy.
    @property
    def shape(self) -> tuple[int, ...] | None: ...
    # Each kind of space takes a mask of its own type.
    def sample(self, *args: Any, **kwargs: Any) -> _Sample_co: ...
    def contains(self, x: Any, /) -> bool: ...
