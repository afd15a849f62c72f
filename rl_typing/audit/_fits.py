"""What the trackers find out about a critic's targets, for the rules and for the report."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto


class Position(Enum):
    """Where in its episode a step lies. For an n-step target, an ending anywhere in the window counts."""

    ORDINARY = auto()
    TERMINATED = auto()
    TRUNCATED = auto()
    BEFORE_TERMINATED = auto()
    AFTER_TERMINATED = auto()
    ONLY_RESETS = auto()
    # Any other step beside an ending, where a mask that is one step off would break the equation.
    BESIDE_AN_ENDING = auto()


class Form(Enum):
    """What a critic's target was in one row."""

    REWARD = auto()
    # The equation's terms for the reward, where the script scales or shifts it.
    RESCALED_REWARD = auto()
    # The same as at other endings, as under `reward = -100 if done`.
    CONSTANT = auto()
    BOOTSTRAPS = auto()
    # It bootstraps from the next episode's first observation.
    FIRST_OBS = auto()
    # It holds the next episode's rewards.
    RUNS_ON = auto()
    # Forms that differ agree here, as they do while a critic is at zero.
    UNCLEAR = auto()
    # Not the reward, and the values or targets that would explain it were not seen.
    UNSEEN = auto()
    OTHER = auto()


CUT = (Form.REWARD, Form.RESCALED_REWARD, Form.CONSTANT)
NEXT_EPISODE = (Form.FIRST_OBS, Form.RUNS_ON)


@dataclass(frozen=True, slots=True)
class Fit:
    """An equation for the targets. Each weight has only as many digits as the rows support.

    `target = reward_weight * reward + offset + value_weight * value(next) + target_weight * target(next)
    + log_prob_weight * log_prob(next)`, where an n-step target has the discounted sum of its rewards for `reward`.
    """

    reward_weight: float
    offset: float
    value_weight: float
    target_weight: float
    log_prob_weight: float = 0.0
    n_steps: int = 1
    uses_previous_reward: bool = False
    # The lowest and the highest value of each weight that differs from batch to batch. Its field has the median.
    varying: Mapping[str, tuple[float, float]] = field(default_factory=dict)

    @property
    def bootstrap_weight(self) -> float:
        """The weight of all that follows the rewards."""
        return self.value_weight + self.target_weight

    @property
    def is_rescaled(self) -> bool:
        return self.reward_weight != 1 or self.offset != 0 or bool({"reward_weight", "offset"} & {*self.varying})


@dataclass(frozen=True, slots=True)
class Forms:
    """How many different steps at one position had each form."""

    all: Counter[Form] = field(default_factory=Counter)
    # Without those after which no step had been taken yet, as at the end of a rollout.
    inside_rollouts: Counter[Form] = field(default_factory=Counter)


def count(forms: Counter[Form], *wanted: Form) -> int:
    """Return the number of steps with any of these forms."""
    return sum(forms[form] for form in wanted)
