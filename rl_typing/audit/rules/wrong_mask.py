from collections.abc import Iterator

from ..._support.sites import Site
from .._events import CriticRead, Outcome, Position
from ._critics import CriticRule, nearly_all
from ._rule import ENOUGH_SIGHTINGS


class WrongMask(CriticRule):
    """The critic bootstraps past a terminal state, because the done mask is missing, one step off, or inverted.

    A script is left alone if every episode terminates at the same length, which is really a time limit, or if its
    critic is trained to give 0 for a final observation.
    """

    name = "wrong-mask"
    example = """
        - advantage[t] = delta + gamma * lam * (1 - dones[t + 1]) * advantage[t + 1]
        + advantage[t] = delta + gamma * lam * (1 - dones[t]) * advantage[t + 1]
    """

    def findings(self) -> Iterator[tuple[Site, str]]:
        for critic in self.critics:
            fault = _fault(critic) if critic in self.judged() else None
            if fault := _INVERTED if critic.mask_is_inverted else fault:
                yield critic.site, fault
                return  # Twin critics show one mistake.

    def judged(self) -> list[CriticRead]:
        return [each for each in self.bootstrapping() if not each.has_fixed_horizon]

    def skip_reason(self) -> str | None:
        if any(each.outcomes[Position.TERMINATED].total() >= ENOUGH_SIGHTINGS for each in self.judged()):
            return None
        return self.why_no_equation() or "too few terminated steps, of episodes of different lengths, were read"


_INVERTED = (
    "the critic's target bootstraps only at the steps that terminated an episode, and is the reward alone at every "
    "other step. The mask is inverted: multiply the bootstrap by `1 - terminated`"
)


def _fault(critic: CriticRead) -> str | None:
    def is_cut(position: Position) -> int:
        return nearly_all(critic.outcomes[position], Outcome.REWARD_ALONE, at_least=ENOUGH_SIGHTINGS)

    terminated = critic.outcomes[Position.TERMINATED]
    count = nearly_all(terminated, Outcome.BOOTSTRAPS, Outcome.NEXT_EPISODE, at_least=ENOUGH_SIGHTINGS)
    # The step that only resets has no reward, so a critic that learns it is taught that a final observation is worth 0.
    if not count or (is_cut(Position.ONLY_RESETS) and not terminated[Outcome.NEXT_EPISODE]):
        return None
    seen = f"at all {count:,} steps that terminated an episode, the critic's target still bootstraps"
    if is_cut(Position.BEFORE_TERMINATED):
        return f"{seen}, and it is cut at the row before. The mask is one step early: use each step's own `terminated`"
    if is_cut(Position.AFTER_TERMINATED):
        return f"{seen}, and it is cut at the row after. The mask is one step late: use each step's own `terminated`"
    return f"{seen}, so there is no mask. Nothing follows a terminal state: multiply the bootstrap by `1 - terminated`"
