"""An env whose render mode is known. This is for checkers alone."""

# mypy: disable-error-code="misc, override, type-var"

from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, overload

if TYPE_CHECKING:
    import numpy as np
    from typing_extensions import TypeVar

    from .._support.typevars import Act_contra, ActSpace, Obs_co, ObsSpace
    from ._typed import TypedEnv

    Frame: TypeAlias = np.ndarray[Any, np.dtype[np.uint8]]
    Mode = TypeVar("Mode", bound=Literal["rgb_array", "rgb_array_list", "ansi"], default=Any)

    class RenderingEnv(
        TypedEnv[Obs_co, Act_contra, ObsSpace, ActSpace], Generic[Obs_co, Act_contra, ObsSpace, ActSpace, Mode]
    ):
        """A `TypedEnv` that was made with a literal `render_mode`, which decides what `render` returns."""

        # With `| Any`, a variable that holds a frame can still be given what another env renders.
        @overload
        def render(self: "RenderingEnv[Any, Any, Any, Any, Literal['rgb_array']]") -> Frame | Any: ...
        @overload
        def render(self: "RenderingEnv[Any, Any, Any, Any, Literal['rgb_array_list']]") -> list[Frame] | Any: ...
        @overload
        def render(self: "RenderingEnv[Any, Any, Any, Any, Literal['ansi']]") -> str | Any: ...
        def render(self) -> object:
            """Return the current frame, the frames since the last call, or the text, as the env's mode says."""
