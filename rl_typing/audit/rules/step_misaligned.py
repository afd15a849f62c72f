from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..._support.sites import Site
from .._events import Differentiated, Pass
from .._records import Observation
from .._run import NotYet, Run
from ._critics import CriticRule

# Of this many steps whose action differs from their neighbour's, nearly all must be trained with the neighbour's. A
# policy's own fresh choices, or an expert's, would match by chance only now and then.
_ENOUGH_STEPS, _NEARLY_ALL = 20, 0.95
# Half or more of a continuous policy's actions may be clipped on their way to the env, and then match neither.
_LEAST_SHARE_MATCHED = 0.25
_MOST_ROWS = 2000


@dataclass
class _Tally:
    """For the steps whose action differs from that of one neighbour: which of the two they were trained with."""

    own: int = 0
    neighbours: int = 0
    rows: int = 0

    def shows(self, count: int) -> bool:
        matched = self.own + self.neighbours
        return count >= max(_ENOUGH_STEPS, _NEARLY_ALL * matched, _LEAST_SHARE_MATCHED * self.rows)


class StepMisaligned(CriticRule):
    """An observation is trained with the reward or the action of a neighbouring step.

    Either the critic's equation holds with the previous step's reward, or the action in `log_prob`, or the one whose
    Q-value is trained, is nearly always the neighbour's.
    """

    name = "step-misaligned"
    example = """
        - rows.append((obs, action, reward))
          next_obs, reward, terminated, truncated, info = env.step(action)
        + rows.append((obs, action, reward))
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.tallies: defaultdict[tuple[Site, str], _Tally] = defaultdict(_Tally)
        self.counted: defaultdict[Site, set[int]] = defaultdict(set)
        # Each discrete action that an env was given, with each that its step was trained with.
        self.pairings: defaultdict[Site, set[tuple[float, float]]] = defaultdict(set)

    def on_differentiated(self, event: Differentiated) -> None:
        # An inverse model rightly gives the probability of the action that led to an observation.
        of_a_policy = {id(each.rows) for each in event.trained if each.acts and not each.is_mixed}
        for term in event.log_probs:
            if id(term.rows) in of_a_policy:
                self.compare(term.site, term.rows, term.actions)
        for each in event.trained:
            if each.errors is not None and each.width > 1 and not self.is_settled(each.site):
                self.compare(each.site, each.rows, _trained_columns(each))

    def is_settled(self, site: Site) -> bool:
        """Tell whether enough rows were counted, or so many with their own action that the rest could prove nothing."""
        tallies = [self.tallies[site, side] for side in ("previous", "next")]
        is_right = all(tally.shows(tally.own) and tally.own > (1 - _NEARLY_ALL) * _MOST_ROWS for tally in tallies)
        return is_right or len(self.counted[site]) >= _MOST_ROWS

    def compare(self, site: Site, rows: Sequence[Observation | None], actions: Sequence[float | None]) -> None:
        counted = self.counted[site]
        for step, action in () if self.is_settled(site) else zip(rows, actions, strict=False):
            if step is None or action is None or step.serial in counted or not step.next:
                continue
            counted.add(step.serial)
            if step.episode.lane.actions.is_discrete:
                self.pairings[site].add((step.action, action))
            for side, neighbour in (("previous", step.previous), ("next", step.next if step.next.next else None)):
                if neighbour and neighbour.action != step.action:
                    tally = self.tallies[site, side]
                    tally.rows += 1
                    tally.own += action == step.action
                    tally.neighbours += action == neighbour.action

    def relabels_actions(self, site: Site) -> bool:
        """Tell whether the script maps the policy's choice to the env's action, which may then equal a neighbour's."""
        pairs = self.pairings[site]
        return len({chosen for _, chosen in pairs}) == len(pairs) > 0

    def findings(self) -> Iterator[tuple[Site, str]]:
        for critic in [each for each in self.bootstrapping() if each.fit and each.fit.uses_previous_reward][:1]:
            yield critic.site, (
                "the critic's target holds the reward of the previous step, and not that of its own. Store each "
                "observation with the reward that the step from it returned"
            )  # fmt: skip
        for (site, side), tally in self.tallies.items():
            if tally.shows(tally.neighbours) and not self.relabels_actions(site):
                yield site, (
                    f"at {tally.neighbours:,} steps, the observation was trained with the action of the {side} step, "
                    "and not with its own. Store each observation with the action that was chosen from it"
                )  # fmt: skip

    def skip_reason(self) -> str | None:
        judges_actions = any(tally.shows(tally.own) for tally in self.tallies.values())
        judges_rewards = any(each.rewards_vary for each in self.bootstrapping())
        # With one constant reward, a late one does no harm.
        has_rewards_to_judge = not all(each.has_one_reward for each in self.critics)
        if judges_rewards or (judges_actions and not has_rewards_to_judge):
            return None
        too_few = NotYet("too few rewards differed from the one before: run more steps")
        unfitted = (self.why_no_equation() or too_few) if has_rewards_to_judge else None
        return self.run.why_untraced() or unfitted or "too few trained actions could be matched with their steps"


def _trained_columns(each: Pass) -> list[float | None]:
    """Return, for each row of Q-values, the one action that a gradient reached."""
    if each.gradient is None:
        return []
    is_live = each.gradient != 0
    pairs = zip(is_live.argmax(1).tolist(), is_live.sum(1).tolist(), strict=True)
    return [column if count == 1 else None for column, count in pairs]
