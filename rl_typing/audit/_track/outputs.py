"""One output of a network while it is being tracked, and the heads that outputs belong to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary, ref

from ..._support.sites import Site
from ...pytorch._private import modules_in, weights_in
from .._events import Pass
from .._networks import Head
from .._records import Lane
from .arrays import Array
from .observations import Rows

# When there are this many heads, those of networks that no longer exist are dropped.
_HEADS_BEFORE_PRUNING = 512


@dataclass(eq=False)
class Output:
    """What becomes a `Pass`. It holds its tensor weakly, and copies the numbers only if they may be values."""

    site: Site
    first_site: Site
    head: Head
    layers: tuple[Any, ...]
    rows: Rows
    tensor: ref[Any]
    width: int
    values: Array | None
    # The module returned integers or a distribution.
    gives_action: bool
    has_graph: bool
    input_has_graph: bool
    # No later layer has taken it as its input.
    is_final: bool = True
    is_trained: bool = False
    precedes_backward: bool = False

    def lane(self) -> Lane | None:
        """Return the lane of the first known row."""
        return next((each.episode.lane for each in self.rows.observations if each), None)

    def looks_like_action(self, lane: Lane | None) -> bool:
        return self.gives_action or (lane is not None and self.width in lane.actions.widths)


class Heads:
    """Every network's heads, and the modules that have chosen actions. They go by `id`, as some have no hash."""

    def __init__(self) -> None:
        self.by_layers: dict[tuple[int, ...], Head] = {}
        self.acting: WeakValueDictionary[int, Any] = WeakValueDictionary()
        self.inside_acting: WeakValueDictionary[int, Any] = WeakValueDictionary()

    def of(self, layers: Sequence[Any], index: int) -> Head:
        """Return the head of the last layer's output with this index."""
        key = (*map(id, layers), index)
        head = self.by_layers.get(key)
        if head is None or head.layers[-1]() is not layers[-1]:
            if len(self.by_layers) >= _HEADS_BEFORE_PRUNING:
                self.by_layers = {key: head for key, head in self.by_layers.items() if head.layers[-1]() is not None}
            weights = [weight for layer in layers for weight in weights_in(layer)]
            build = tuple(tuple(weight.shape) for weight in weights)
            head = self.by_layers[key] = Head(tuple(map(ref, layers)), build, tuple(map(ref, weights)))
        return head

    def note_acting(self, module: Any) -> None:
        if id(module) not in self.acting:
            self.acting[id(module)] = module
            self.inside_acting.update({id(each): each for each in modules_in(module)})

    def has_acted(self, module: Any) -> bool:
        return id(module) in self.acting

    def acts(self, output: Output) -> bool:
        """Tell whether an output's network has chosen actions. It may act whole and learn in parts, or the reverse."""
        last = output.layers[-1]
        if id(last) in self.acting:
            return True
        if not output.looks_like_action(output.lane()):
            return False
        return id(last) in self.inside_acting or not {*map(id, modules_in(last))}.isdisjoint(self.acting)

    def as_pass(self, output: Output, **results_of_backward: Any) -> Pass:
        rows = output.rows
        return Pass(
            site=output.site,
            first_site=output.first_site,
            head=output.head,
            layers=output.layers,
            rows=rows.observations,
            is_whole=rows.is_whole,
            is_renamed=rows.is_renamed,
            is_mixed=rows.is_mixed,
            width=output.width,
            looks_like_action=output.looks_like_action(output.lane()),
            acts=self.acts(output),
            has_graph=output.has_graph,
            input_has_graph=output.input_has_graph,
            **results_of_backward,
        )
