from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..._support.sites import Site
from .._events import ObservationChecked, StepStarting
from .._records import ActionSpace
from .._run import Run
from ._rule import Rule


class OutsideSpace(Rule):
    """A discrete action lies outside its space, or float observations are forced into a space of integers.

    Many envs take such an action without an error. An action outside a `Box` is left alone, since envs clip those.
    """

    name = "outside-space"
    example = """
          env.action_space  # Discrete(3, start=-1)
        - env.step(scores.argmax())
        + env.step(scores.argmax() + env.action_space.start)
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.had_chance = False
        self.counts: Counter[Site] = Counter()
        self.first_action: dict[Site, tuple[object, str]] = {}
        self.casts: dict[Site, str] = {}

    def on_step_starting(self, event: StepStarting) -> None:
        for lane, action in zip(event.lanes, event.actions, strict=False):
            space = lane.actions
            if type(action) is int and space.choices and space.low and space.low[0] <= action <= space.high[0]:
                self.had_chance = True
            elif space.is_discrete and space.low and (numbers := _numbers(action, space)):
                self.had_chance = True
                if not space.contains(numbers):
                    self.counts[event.site] += 1
                    self.first_action.setdefault(event.site, (numbers[0] if space.choices else numbers, space.text))

    def on_observation_checked(self, event: ObservationChecked) -> None:
        self.had_chance |= event.has_integer_space
        if event.cast_from:
            self.casts[event.site] = event.cast_from

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, (action, space) in self.first_action.items():
            yield site, (
                f"{self.counts[site]:,} actions, such as {action}, lay outside the env's action space, "
                f"{space}. Give the policy one output for each action, and add the space's `start` to the index that "
                "it chooses"
            )  # fmt: skip
        for site, layer in self.casts.items():
            yield site, (
                f"{layer} returns fractions although its observation space holds integers, and the wrapper round it "
                f"casts them to integers. Give {layer} a space of floats, or apply it last"
            )  # fmt: skip

    def skip_reason(self) -> str | None:
        return None if self.had_chance else "no action could be held against a discrete space"


def _numbers(action: Any, space: ActionSpace) -> list[Any] | None:
    """Return the action's numbers, if it has the form that the space asks for."""
    plain = action.tolist() if hasattr(action, "tolist") else action
    numbers = list(plain) if isinstance(plain, (list, tuple)) else [plain]
    return (
        numbers if len(numbers) == len(space.low) and all(isinstance(each, (int, float)) for each in numbers) else None
    )
