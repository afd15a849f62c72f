"""What can happen in a run. Each event carries the line in the user's code at which it happened."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import TYPE_CHECKING, Any, TypeAlias

from .._support.sites import Site
from ._fits import Fit, Forms, Position
from ._networks import Head
from ._records import Ending, Env, Episode, Lane, Observation

if TYPE_CHECKING:
    import numpy as np
    from torch import Tensor
    from torch.optim import Optimizer

    Array: TypeAlias = np.ndarray[Any, Any]


@dataclass(frozen=True, eq=False, slots=True)
class Event:
    site: Site


@dataclass(frozen=True, slots=True)
class EnvBuilt(Event):
    """An env or a wrapper was built. `layers` starts with it, and goes on into a vector env's first sub-env."""

    layers: Sequence[Any]
    sub_envs: Sequence[Any]


@dataclass(frozen=True, slots=True)
class EnvReset(Event):
    """The script reset an env. `sub_env_seeds` are the seeds that a vector env's sub-envs now have, where known."""

    env: Env
    episodes: Sequence[Episode]
    sub_env_seeds: Sequence[Any]
    is_masked: bool


@dataclass(frozen=True, slots=True)
class StepStarting(Event):
    """The script is about to step an env, with one action for each of these lanes, or none if they are not known."""

    # The line of the step, and those that called it.
    place: tuple[Site, ...]
    env: Env
    lanes: Sequence[Lane]
    actions: Sequence[Any]


@dataclass(frozen=True, slots=True)
class SteppedAfterEnd(Event):
    """A single env was stepped although its episode was over, and it still is."""

    episode: Episode
    # How it had ended before this step, and what this step said.
    ending: Ending
    new_ending: Ending
    # Without the audit's time limit, it would not have been over.
    is_within_real_limit: bool


@dataclass(frozen=True, slots=True)
class EpisodeEnded(Event):
    """An episode ended. In same-step mode, `first` is the next episode's first observation."""

    ending: Ending
    final: Observation
    first: Observation | None
    # Whether the array that the env returned as the final observation has since changed.
    final_changed_in_place: bool


@dataclass(frozen=True, slots=True)
class ObservationChecked(Event):
    """The layers of an env were compared with their spaces. `cast_from` names one whose fractions became integers."""

    has_integer_space: bool
    cast_from: str | None


@dataclass(frozen=True, slots=True)
class InfoReturned(Event):
    """A step that ended an episode returned an info with these of the keys that describe an ending."""

    keys: frozenset[str]


@dataclass(frozen=True, slots=True)
class InfoAsked(Event):
    """The script asked such an info for one of those keys."""

    env: Env
    key: str
    is_present: bool
    is_in_final_info: bool
    has_default: bool


@dataclass(frozen=True, eq=False, slots=True)
class Pass:
    """One output of a network, for a batch of observations. `site` is the call of its last module."""

    site: Site
    first_site: Site
    head: Head
    layers: tuple[Any, ...]
    # The observation in each row, where one is known.
    rows: Sequence[Observation | None]
    # The input held nothing but the observation; it was the script's own transform of it; it held another one too.
    is_whole: bool
    is_renamed: bool
    is_mixed: bool
    width: int
    # The output is an action, a distribution, or as wide as a policy's; and this network has chosen actions.
    looks_like_action: bool
    acts: bool
    has_graph: bool
    input_has_graph: bool
    # The rest is set in a backward pass. `gradient` has a row for each of `rows`.
    gradient: Array | None = None
    # A sigmoid, a logarithm or the like lies between this output and the loss.
    is_classified: bool = False
    # Its loss also reaches its own later predictions, as an attached TD error does.
    has_live_target: bool = False
    # For an output that holds values: those, and each row's target minus its prediction, or NaN where it has none.
    values: Array | None = None
    errors: Array | None = None

    def known(self) -> list[tuple[int, Observation]]:
        """Return each known observation with the index of its row."""
        return [(index, observation) for index, observation in enumerate(self.rows) if observation]

    def trained(self) -> list[Observation]:
        """Return the known observations whose rows a gradient reached."""
        reached = [] if self.gradient is None else self.gradient.astype(bool).sum(1).tolist()
        return [*filter(None, compress(self.rows, reached))]


@dataclass(frozen=True, slots=True)
class Acted(Event):
    """The passes, of at most one row for each env, that came before a step."""

    place: tuple[Site, ...]
    lanes: Sequence[Lane]
    since_last_backward: Sequence[Pass]
    earlier: Sequence[Pass]
    # Where the script transforms its observations: a hash of the first row that the acting network was given.
    input_hash: int | None
    # The script still holds the graph of a call from several steps ago, so it means to train on these calls.
    keeps_graphs: bool


@dataclass(frozen=True, slots=True)
class NetworkCalled(Event):
    """A network was given a batch while gradients were enabled. Keep none of the tensors."""

    inputs: Sequence[Tensor]
    head: Head
    has_graph: bool


@dataclass(frozen=True, slots=True)
class Sampled(Event):
    """A continuous distribution whose parameters need a gradient was sampled. Do not keep the tensor."""

    sample: Tensor
    is_reparameterised: bool


@dataclass(frozen=True, slots=True)
class LogitsGiven(Event):
    """A `Categorical` was built from these logits."""

    logits: Array
    # The relative precision of the dtype that they were computed in.
    rounding: float


@dataclass(frozen=True, slots=True)
class ShapesPaired(Event):
    """An operation broadcast a column against a row. `operands` is empty for indices and for a distribution."""

    operation: str
    description: str
    column: tuple[int, ...]
    operands: Sequence[Tensor]


@dataclass(frozen=True, slots=True)
class LossCalled(Event):
    """One of torch's elementwise losses, such as `mse_loss`, was called on two tensors of different shapes."""

    name: str
    operands: Sequence[Tensor]


@dataclass(frozen=True, slots=True)
class RowsMultiplied(Event):
    """Each row of one batch was multiplied with each row of another, as by `f @ g.T`, which gives this many rows."""

    rows: int


@dataclass(frozen=True, slots=True)
class OptimizerBuilt(Event):
    optimizer: Optimizer


@dataclass(frozen=True, slots=True)
class UpdateStarting(Event):
    """An optimizer is about to step."""

    optimizer: Optimizer


@dataclass(frozen=True, slots=True)
class Updated(Event):
    """An optimizer has stepped."""

    optimizer: Optimizer
    # Shapes were watched ever since an env step.
    shapes_were_watched: bool
    # Every `backward` from here to the next update will be announced.
    is_followed: bool


@dataclass(frozen=True, slots=True)
class BackwardStarting(Event):
    """The script is about to call `backward`."""


@dataclass(frozen=True, slots=True)
class BackwardFinished(Event):
    """That call has returned."""


@dataclass(frozen=True, eq=False, slots=True)
class PolicyTerm:
    """A distribution's `log_prob`, or an entropy, with the gradient that reached it."""

    site: Site
    gradient: Array
    # Where they are known: the observation in each row, and the first number of the action that `log_prob` was given.
    rows: Sequence[Observation | None]
    actions: Sequence[float]
    # The action itself carries a gradient, as that of `rsample` does.
    action_has_graph: bool = False
    # For an entropy: the loss is a multiple of it, and not, say, its squared distance from a target.
    is_linear: bool = False


@dataclass(frozen=True, eq=False, slots=True)
class TargetLink:
    """One prediction's loss also reaches these later predictions, whose weights in its target add up to `weight`."""

    site: Site
    weight: float


@dataclass(frozen=True, eq=False, slots=True)
class Differentiated(Event):
    """A backward pass that was looked into. `others` are the latest passes that it did not reach."""

    trained: Sequence[Pass]
    others: Sequence[Pass]
    log_probs: Sequence[PolicyTerm]
    entropies: Sequence[PolicyTerm]
    target_link: TargetLink | None
    # The gradient at these of `log_probs` depends on the output of one of these critics.
    weighted_by_critic: Sequence[PolicyTerm]
    weighting_critics: Sequence[Head]


@dataclass(frozen=True, slots=True)
class CriticRead(Event):
    """All that was learnt about one critic's targets. It is sent for each report, and replaces any earlier one."""

    head: Head
    fit: Fit | None
    # The target holds the env's reward: exactly in `fit`, or else nearly. And it rises with that reward.
    holds_reward: bool
    rises_with_reward: bool
    # Every step has the same reward, other than 0; or they differ often enough to tell a step's from its neighbour's.
    has_one_reward: bool
    rewards_vary: bool
    forms: Mapping[Position, Forms]
    # Only the terminated steps bootstrap.
    mask_is_inverted: bool
    env_tells_time: bool
    # Every episode that terminated had one length.
    has_fixed_horizon: bool
