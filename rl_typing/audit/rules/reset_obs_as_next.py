from collections.abc import Iterator

from ..._support.sites import Site
from .._events import CriticRead
from .._fits import CUT, NEXT_EPISODE, Form, Position, count
from .._records import Ending
from .._run import NotYet
from ._critics import UNEXPLAINED, CriticRule, is_unexplained, proven, steps, telling

# A target that follows the equation to five digits is no accident, so one repeat is enough.
_ENOUGH_STEPS = 2

_BOOTSTRAP = (
    "the critic bootstrapped from the next episode's first observation. Store the final one, which a vector env in "
    'same-step mode puts in "final_obs"'
)
_RETURN = (
    "the return ran on into the next episode. Stop the sum at `terminated or truncated`, and after `truncated` "
    "bootstrap from the final observation"
)
_WINDOW = (
    "the n-step window ran on into the next episode. End the window with the episode, and bootstrap from the final "
    "observation"
)


class ResetObsAsNext(CriticRule):
    """Where an episode was truncated, the critic's target runs on into the next episode.

    A one-step target bootstraps from that episode's first observation, because the env reset in the same step and the
    script stored the `obs` that the step returned: store the final one. A return or a sum of advantages that is masked
    with `terminated` alone adds that episode's rewards: stop the sum at both flags, and bootstrap after `truncated`. An
    n-step window does the same unless it ends with the episode.
    """

    name = "reset-obs-as-next"
    example = """
        - buffer.add(obs, action, reward, next_obs, terminated)
        + buffer.add(obs, action, reward, as_vector_step(result).next_obs, terminated)
    """

    def findings(self) -> Iterator[tuple[Site, str]]:
        for critic in self.bootstrapping():
            forms = critic.forms[Position.TRUNCATED].all
            if found := proven(forms, *NEXT_EPISODE, at_least=_ENOUGH_STEPS):
                yield critic.site, f"at {steps(found, forms, critic)} that a time limit ended, {_fault(critic)}"
                return  # Twin critics show one mistake.

    def skip_reason(self) -> str | None:
        if reason := self.why_no_equation():
            return reason
        if self.run.endings[Ending.TRUNCATED] < _ENOUGH_STEPS:
            return self.run.why_too_few_truncations()
        if any(map(_bootstraps_rightly, self.bootstrapping())):
            return None
        read = [each.forms[Position.TRUNCATED] for each in self.bootstrapping()]
        if any(is_unexplained(each.all) for each in read):
            return UNEXPLAINED
        if any(count(each.all, *CUT) >= _ENOUGH_STEPS for each in read):
            return "the critic's target does not bootstrap after a truncation"
        if any(each.all[Form.BOOTSTRAPS] >= _ENOUGH_STEPS > each.inside_rollouts.total() for each in read):
            return "the truncated steps ended their rollouts, so there was no next episode to run on into"
        return NotYet("too few truncated steps showed their target's form: run more steps")


def _fault(critic: CriticRead) -> str:
    forms = critic.forms[Position.TRUNCATED].all
    if forms[Form.FIRST_OBS] >= forms[Form.RUNS_ON]:
        return _BOOTSTRAP
    return _WINDOW if critic.fit and critic.fit.n_steps > 1 else _RETURN


def _bootstraps_rightly(critic: CriticRead) -> bool:
    runs_on = count(critic.forms[Position.TRUNCATED].all, *NEXT_EPISODE)
    return not runs_on and telling(critic, Position.TRUNCATED, Form.BOOTSTRAPS) >= _ENOUGH_STEPS
