from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..._support.sites import Site
from .._events import LossCalled, RowsMultiplied, ShapesPaired, Updated
from .._run import Run
from ._rule import Rule

# The terms of one formula lie within this many lines.
_NEAR = 5


@dataclass
class _Sightings:
    description: str
    count: int = 0
    # For a sum, the number of rows in its column.
    rows_added: int = 0
    # For each operand of a product: a hash of its values while they have stayed the same, and else `None`.
    constants: list[int | None] = field(default_factory=list)
    looks_like_a_grid: bool = False
    env_steps: set[int] = field(default_factory=set)

    def is_a_basis(self) -> bool:
        """Tell whether one operand is a constant, such as a list of frequencies, and not the batch's data."""
        has_constant = any(each is not None for each in self.constants)
        return has_constant and (self.looks_like_a_grid or len(self.env_steps) > 1)


class Broadcast(Rule):
    """An operation pairs shape `(N, 1)` with `(N,)`, which silently gives `(N, N)`.

    A loss that pairs one prediction with several targets is reported too. Four outer products pass, although
    `strict_broadcast` refuses them: a tensor with itself, masks of integers, a product with a constant, such as the
    frequencies of IQN, and a sum beside `f @ g.T`, as in squared distances.
    """

    name = "broadcast"
    example = """
        - loss = ((values - returns) ** 2).mean()
        + loss = ((values.squeeze(-1) - returns) ** 2).mean()
    """
    may_be_on_purpose = True

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.had_chance = False
        self.found: dict[Site, _Sightings] = {}
        # The rows of each product of two batches, by its line.
        self.products: dict[Site, int] = {}

    def on_updated(self, event: Updated) -> None:
        self.had_chance |= event.shapes_were_watched

    def on_rows_multiplied(self, event: RowsMultiplied) -> None:
        self.products[event.site] = event.rows

    def on_loss_called(self, event: LossCalled) -> None:
        """Find one prediction against several targets. Several predictions against one target are an ensemble."""
        narrow, wide = sorted(event.operands, key=lambda operand: operand.numel())
        is_spread = narrow.shape[:-1] == wide.shape[:-1] and narrow.shape[-1:] == (1,) != wide.shape[-1:]
        if is_spread and narrow.ndim > 1 and narrow.requires_grad and not wide.requires_grad:
            description = (
                f"{event.name} pairs predictions of shape {tuple(narrow.shape)} with targets of shape "
                f"{tuple(wide.shape)}, so each prediction meets {wide.shape[-1]} targets: sum a `log_prob` over the "
                "action's last axis"
            )
            self.found.setdefault(event.site, _Sightings(description)).count += 1

    def on_shapes_paired(self, event: ShapesPaired) -> None:
        operands = event.operands
        is_with_itself = len({operand.data_ptr() for operand in operands}) == 1
        if operands and (is_with_itself or not any(operand.is_floating_point() for operand in operands)):
            return
        sightings = self.found.setdefault(event.site, _Sightings(event.description))
        values = [_constant_values(operand) if event.operation in ("mul", "rmul") else None for operand in operands]
        hashes = [hash(each) if each else None for each in values]
        if not sightings.count:
            sightings.constants = hashes
            sightings.looks_like_a_grid = any(each and sorted(set(each)) == list(each) for each in values)
        pairs = zip(sightings.constants, hashes, strict=False)
        sightings.constants = [old if old == new else None for old, new in pairs]
        sightings.count += 1
        sightings.rows_added = event.column[-2] if event.operation == "add" else 0
        sightings.env_steps.add(self.run.steps)

    def is_beside_a_product(self, site: Site, sightings: _Sightings) -> bool:
        near = (
            rows for at, rows in self.products.items() if at.file == site.file and abs(at.line - site.line) <= _NEAR
        )
        return sightings.rows_added in near

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, sightings in self.found.items():
            if not (sightings.is_a_basis() or self.is_beside_a_product(site, sightings)):
                yield site, f"{sightings.count:,} times, {sightings.description}"

    def skip_reason(self) -> str | None:
        if self.had_chance:
            return None
        if not self.run.updates:
            return self.run.why_no_update() or "no optimizer stepped"
        return self.run.why_no_update() or "no update was seen from its last env step on, in the audit's own thread"


def _constant_values(operand: Any) -> tuple[float, ...] | None:
    """Return the values of an operand that may be a constant. Equal ones may be the rewards of a batch."""
    if operand.requires_grad or operand.numel() != max(operand.shape, default=0):
        return None
    values = tuple(operand.flatten().tolist())
    return values if len(set(values)) > 2 else None
