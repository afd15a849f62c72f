from collections.abc import Iterator

from ..._support.sites import Site
from .._events import CriticRead, Outcome, Position
from .._records import Ending
from ._critics import CriticRule, nearly_all

# A target that equals its reward to five digits is no accident, but one such step may lie at the end of a rollout.
_ENOUGH_STEPS = 2
# Returns that are not discounted are finite only because of the time limit, which is then part of the task.
_UNDISCOUNTED = 0.9999


class TimeLimitAsTerminal(CriticRule):
    """A time limit is treated as a terminal state: after `truncated`, the critic's target is the reward alone.

    The critic then learns that states late in an episode are worth little, though it cannot see the time. If the
    observation tells the time, or the discount is 1, the horizon is part of the task and the script is left alone.
    """

    name = "time-limit-as-terminal"
    example = """
        - target = reward + gamma * (1 - done) * value(next_obs)
        + target = reward + gamma * (1 - terminated) * value(next_obs)
    """
    may_be_on_purpose = True

    def judged(self) -> list[CriticRead]:
        readable = [each for each in self.critics if not each.fit or each in self.bootstrapping()]
        return [each for each in readable if not _has_own_horizon(each)]

    def findings(self) -> Iterator[tuple[Site, str]]:
        for critic in self.judged():
            if count := nearly_all(critic.outcomes[Position.TRUNCATED], Outcome.REWARD_ALONE, at_least=_ENOUGH_STEPS):
                yield critic.site, (
                    f"at all {count:,} steps that a time limit ended, the critic's target was the reward alone. A "
                    "truncated episode was only cut short, so its final observation still has a value. Mask the "
                    "bootstrap with `terminated`, and not with `terminated or truncated`"
                )  # fmt: skip
                return  # Twin critics show one mistake.

    def skip_reason(self) -> str | None:
        if reason := self.why_no_critic():
            return reason
        if all(map(_has_own_horizon, self.critics)):
            return "the time limit is part of the task: the observation tells the time, or the discount is 1"
        if self.run.endings[Ending.TRUNCATED] < _ENOUGH_STEPS:
            return self.run.why_too_few_truncations()
        read = [each for each in self.judged() if each.outcomes[Position.TRUNCATED].total() >= _ENOUGH_STEPS]
        if any(each.can_judge_truncations for each in read):
            return None
        if read or not self.judged():
            return "the critic's targets do not show what follows an episode's end"
        return "too few truncated steps were in the updates that were read: run more steps"


def _has_own_horizon(critic: CriticRead) -> bool:
    return critic.env_tells_time or (critic.fit is not None and critic.fit.discount > _UNDISCOUNTED)
