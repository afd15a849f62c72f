from collections.abc import Iterator

from ..._support.sites import Site
from .._events import CriticRead
from .._fits import CUT, NEXT_EPISODE, Form, Position, count
from .._records import Ending
from .._run import NotYet
from ._critics import UNEXPLAINED, CriticRule, is_unexplained, nearly_all, proven, steps

# A target that equals its reward to five digits is no accident, but one such step may lie at the end of a rollout.
_ENOUGH_STEPS = 2
# Returns that are not discounted are finite only because of the time limit, which is then part of the task.
_UNDISCOUNTED = 1e-4
_TARGETS = {
    Form.REWARD: "was the reward alone",
    Form.RESCALED_REWARD: "was the rescaled reward alone",
    Form.CONSTANT: "was a constant",
}


class TimeLimitAsTerminal(CriticRule):
    """A time limit is treated as a terminal state: after `truncated`, the critic's target holds no later value.

    The critic then learns that states late in an episode are worth little, though it cannot see the time. If the
    observation tells the time, or the discount is 1, the horizon is part of the task and the script is left alone. The
    rule covers a target that is the reward, a rescaled reward or a constant.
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
            forms = critic.forms[Position.TRUNCATED]
            is_everywhere = nearly_all(forms.all, *CUT, at_least=_ENOUGH_STEPS)
            if is_everywhere or (critic.fit and proven(forms.inside_rollouts, *CUT, at_least=_ENOUGH_STEPS)):
                target = _TARGETS[max(CUT, key=forms.all.__getitem__)]
                yield critic.site, (
                    f"at {steps(count(forms.all, *CUT), forms.all, critic)} that a time limit ended, the critic's "
                    f"target {target}. A truncated episode was only cut short, so its final observation still has a "
                    "value. Mask the bootstrap with `terminated`, and not with `terminated or truncated`"
                )  # fmt: skip
                return  # Twin critics show one mistake.

    def skip_reason(self) -> str | None:
        if reason := self.why_no_critic():
            return reason
        if all(map(_has_own_horizon, self.critics)):
            return "the time limit is part of the task: the observation tells the time, or the discount is 1"
        if self.run.endings[Ending.TRUNCATED] < _ENOUGH_STEPS:
            return self.run.why_too_few_truncations()
        if any(map(_goes_on_after_truncations, self.judged())):
            return None
        if any(each.fit and is_unexplained(each.forms[Position.TRUNCATED].all) for each in self.judged()):
            return UNEXPLAINED
        return self.why_no_equation() or NotYet("too few truncated steps showed their target's form: run more steps")


def _has_own_horizon(critic: CriticRead) -> bool:
    return critic.env_tells_time or (critic.fit is not None and abs(critic.fit.bootstrap_weight - 1) < _UNDISCOUNTED)


def _goes_on_after_truncations(critic: CriticRead) -> bool:
    truncated = critic.forms[Position.TRUNCATED].all
    if critic.fit:
        # Unless the targets are normalised, one that is cut shows without the final observation's value.
        unseen = 0 if critic.fit.offset or critic.fit.varying.keys() - {"log_prob_weight"} else truncated[Form.UNSEEN]
        goes_on = count(truncated, Form.BOOTSTRAPS, *NEXT_EPISODE) + unseen
        return goes_on >= _ENOUGH_STEPS and goes_on > count(truncated, *CUT) and not is_unexplained(truncated)
    # With no equation, the terminated steps show what a target that is cut looks like.
    shows_a_cut = nearly_all(critic.forms[Position.TERMINATED].all, Form.REWARD, at_least=_ENOUGH_STEPS)
    return bool(shows_a_cut and nearly_all(truncated, Form.OTHER, at_least=_ENOUGH_STEPS))
