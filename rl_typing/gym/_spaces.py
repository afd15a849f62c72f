"""Spaces as checkers should see them where ordinary code uses them."""

# mypy: disable-error-code="misc, override"

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gymnasium import spaces
    from gymnasium.spaces.space import MaskNDArray

    # Its integers are `Any`, as `nn.Linear(4, space.n)` and `action: int = space.sample()` are ordinary code.
    # `Discrete[Any]` says so from Gymnasium 1.4 only.
    class Discrete(spaces.Discrete[Any]):
        """Gymnasium's own `Discrete`. Its `n` and its samples are NumPy integers, which pass here as ints too."""

        @property
        def n(self) -> Any: ...
        @n.setter
        def n(self, value: Any) -> None: ...
        @property
        def start(self) -> Any: ...
        @start.setter
        def start(self, value: Any) -> None: ...
        def sample(self, mask: MaskNDArray | None = None, probability: Any = None) -> Any: ...

    class A_batched_space_has_no_n__use_single_action_space_or_single_observation_space: ...

    class Batched(Any):
        """A vector env's batched space, of a kind that is not known. No such space has an `n`."""

        n: A_batched_space_has_no_n__use_single_action_space_or_single_observation_space
