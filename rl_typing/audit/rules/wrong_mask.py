from collections.abc import Iterator

from ..._support.sites import Site
from .._events import CriticRead
from .._fits import CUT, NEXT_EPISODE, Form, Position, count
from .._records import Ending
from .._run import NotYet
from ._critics import UNEXPLAINED, CriticRule, is_unexplained, nearly_all, proven, steps, telling
from ._rule import ENOUGH_SIGHTINGS


class WrongMask(CriticRule):
    """The critic bootstraps past a terminal state, because the done mask is missing, one step off, or inverted.

    It covers the mask of a bootstrap, of a return, of GAE's sum and of an n-step window, even where only some endings
    lack it. A script is left alone if every episode terminates at the same length, which is really a time limit, or
    if its critic is trained to give 0 for a final observation.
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
        if any(map(_is_masked, self.judged())):
            return None
        if reason := self.why_no_equation():
            return reason
        read = [each.forms[Position.TERMINATED] for each in self.judged()]
        if any(is_unexplained(each.all) for each in read):
            return UNEXPLAINED
        if any(count(each.all, *CUT) >= ENOUGH_SIGHTINGS and not each.inside_rollouts for each in read):
            return "the terminated steps ended their rollouts, so there was no next episode to run on into"
        reason = "too few terminated steps, of episodes of different lengths, showed their target's form"
        return NotYet(f"{reason}: run more steps") if self.run.endings[Ending.TERMINATED] else "no episode terminated"


_INVERTED = (
    "the critic's target bootstraps only at the steps that terminated an episode, and is the reward alone at every "
    "other step. The mask is inverted: multiply the bootstrap by `1 - terminated`"
)


def _is_masked(critic: CriticRead) -> bool:
    goes_on = count(critic.forms[Position.TERMINATED].all, Form.BOOTSTRAPS, *NEXT_EPISODE)
    return not goes_on and telling(critic, Position.TERMINATED, *CUT) >= ENOUGH_SIGHTINGS


def _fault(critic: CriticRead) -> str | None:
    def is_cut(position: Position) -> int:
        seen = critic.forms[position].all.copy()
        del seen[Form.UNSEEN]
        return nearly_all(seen, *CUT, at_least=ENOUGH_SIGHTINGS)

    forms = critic.forms[Position.TERMINATED].all
    found = proven(forms, Form.BOOTSTRAPS, *NEXT_EPISODE, at_least=ENOUGH_SIGHTINGS)
    # The step that only resets has no reward, so a critic that learns it is taught that a final observation is worth 0.
    if not found or (is_cut(Position.ONLY_RESETS) and not count(forms, *NEXT_EPISODE)):
        return None
    fault = "runs on into the next episode" if forms[Form.RUNS_ON] > found / 2 else "still bootstraps"
    seen = f"at {steps(found, forms, critic)} that terminated an episode, the critic's target {fault}"
    if is_cut(Position.BEFORE_TERMINATED):
        return f"{seen}, and it is cut at the row before. The mask is one step early: use each step's own `terminated`"
    if is_cut(Position.AFTER_TERMINATED):
        return f"{seen}, and it is cut at the row after. The mask is one step late: use each step's own `terminated`"
    return f"{seen}, so there is no mask. Nothing follows a terminal state: multiply all that does by `1 - terminated`"
