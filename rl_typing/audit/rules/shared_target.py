from collections.abc import Iterator

from ..._support.sites import Site
from .._events import Differentiated, Pass
from .._networks import Head
from .._run import Run
from ._rule import Rule


class SharedTarget(Rule):
    """The target network shares its storage with the online network, so it never lags behind it.

    A shared encoder is fine, and so is a twin that shares the weights only in order to act.
    """

    name = "shared-target"
    example = """
        - target = copy.copy(online)
        + target = copy.deepcopy(online)
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.had_chance = False
        self.found: dict[Site, str] = {}

    def on_differentiated(self, event: Differentiated) -> None:
        trained = {each.head: each for each in event.trained}
        online_layers = {id(each.layers[-1]) for each in trained.values()}
        batches = (each for each in event.others if len(each.rows) > self.run.most_lanes)
        targets: dict[Head, Pass] = {each.head: each for each in batches if id(each.layers[-1]) not in online_layers}
        for target in targets.values():
            for online in trained.values():
                # At the same observations, a network of the same build is a twin critic.
                is_alike = bool(target.head.build) and target.head.build == online.head.build
                self.had_chance |= is_alike and target.rows != online.rows
                if _shares_storage(target, online):
                    self.found[target.site] = type(target.layers[-1]).__name__

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, name in self.found.items():
            yield site, (
                f"this {name} shares its storage with the network that is being trained, so it never lags behind it. "
                "Build it with `copy.deepcopy(online)`, and update it with `load_state_dict`"
            )  # fmt: skip

    def skip_reason(self) -> str | None:
        return None if self.had_chance else self.run.why_untraced() or "no update used a target network"


def _shares_storage(target: Pass, online: Pass) -> bool:
    ours, theirs = target.head.weights(), online.head.weights()
    by_address = {weight.data_ptr(): weight for weight in theirs if weight.data_ptr()}
    # The very same weights in a part of the network are a shared encoder. In all of it, they are a shallow copy.
    has_same_class = type(target.layers[-1]) is type(online.layers[-1])
    is_shallow_copy = has_same_class and bool(ours) and [*map(id, ours)] == [*map(id, theirs)]
    return is_shallow_copy or any(by_address.get(weight.data_ptr(), weight) is not weight for weight in ours)
