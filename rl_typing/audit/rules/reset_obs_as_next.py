from collections.abc import Iterator

from ..._support.sites import Site
from .._events import Outcome, Position
from .._records import Ending
from ._critics import CriticRule, nearly_all

# A target that follows the equation to five digits is no accident, so one repeat is enough.
_ENOUGH_STEPS = 2


class ResetObsAsNext(CriticRule):
    """Where an episode was truncated, the critic bootstraps from the first observation of the next episode.

    This happens when an env resets in the same step, and the script stores the `obs` that the step returns.
    """

    name = "reset-obs-as-next"
    example = """
        - buffer.add(obs, action, reward, next_obs, terminated)
        + buffer.add(obs, action, reward, as_vector_step(result).next_obs, terminated)
    """

    def findings(self) -> Iterator[tuple[Site, str]]:
        for critic in self.bootstrapping():
            if count := nearly_all(critic.outcomes[Position.TRUNCATED], Outcome.NEXT_EPISODE, at_least=_ENOUGH_STEPS):
                yield critic.site, (
                    f"at all {count:,} steps that a time limit ended, the critic bootstrapped from the next episode's "
                    'first observation. Store the final one, which a vector env in same-step mode puts in "final_obs"'
                )  # fmt: skip
                return  # Twin critics show one mistake.

    def skip_reason(self) -> str | None:
        if reason := self.why_no_equation():
            return reason
        if self.run.endings[Ending.TRUNCATED] < _ENOUGH_STEPS:
            return self.run.why_too_few_truncations()
        read = (each.outcomes[Position.TRUNCATED] for each in self.bootstrapping())
        if any(counts[Outcome.BOOTSTRAPS] + counts[Outcome.NEXT_EPISODE] >= _ENOUGH_STEPS for counts in read):
            return None
        return "too few truncated steps that bootstrap were in the updates that were read"
