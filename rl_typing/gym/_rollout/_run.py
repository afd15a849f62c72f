"""One seeded run of an env, and its replay. They keep fingerprints, so large observations cost no memory."""

import math
import sys
from collections import deque
from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any, NamedTuple

import numpy as np
from gymnasium import Env, Space

from ..._support.hints import found_text, hint_fault
from ..._support.messages import short_repr
from ...steps._checks import as_reward, check_form
from .._declared import declared_types
from .._identify import AnyEnv, layers
from ._actions import Actions
from ._explain import space_faults
from ._faults import CannotGoOn, Faults
from ._fingerprints import Fingerprint, KeptInfo, changed_part, fingerprint

# How long an observation is watched. Envs that take turns among a few buffers overwrite one only later.
_WATCHED = 8


class Progress(NamedTuple):
    steps: int
    episodes: int
    replaying: bool


class _Run:
    """Calls an env, checks the form of each result, and knows where it is."""

    of_which = ""

    def __init__(self, env: AnyEnv, seed: int, faults: Faults) -> None:
        self.env, self.seed, self.faults, self.actions = env, seed, faults, Actions(env, seed)
        self.steps = self.episodes = self.episode_start = 0
        self.resetting = True

    def reset(self) -> tuple[Any, ...]:
        self.resetting, self.episode_start = True, self.steps
        result = self.call(self.env.reset, **({} if self.steps else {"seed": self.seed}))
        if not isinstance(result, tuple) or len(result) != 2:
            raise self.fatal(f"reset must return (obs, info), not {found_text(result)}")
        return result

    def step(self, action: object) -> tuple[Any, ...]:
        self.resetting = False
        self.steps += 1
        result = self.call(self.env.step, action)
        try:
            check_form(result)
        except (TypeError, ValueError) as error:
            raise self.fatal(str(error)) from None
        return tuple(result)

    def call(self, method: Callable[..., Any], *args: object, **kwargs: object) -> Any:
        try:
            return method(*args, **kwargs)
        except (Exception, SystemExit) as error:
            if self.resetting and isinstance(error, TypeError) and "reset() got an unexpected keyword" in str(error):
                raise self.fatal(f"{error}: write `def reset(self, *, seed=None, options=None)`") from None
            note = f"check_rollout: raised {self.place()}" + (f", on the action {short_repr(*args)}" if args else "")
            if sys.version_info >= (3, 11):
                error.add_note(note)
            else:
                error.args = (*error.args, note)
            raise

    def place(self) -> str:
        if self.resetting:
            where = f"in the reset after step {self.steps}" if self.steps else "in the first reset (step 0)"
        else:
            where = f"at step {self.steps} (step {self.steps - self.episode_start} of episode {self.episodes + 1})"
        return where + self.of_which

    def fault(self, kind: str, cause: str) -> None:
        self.faults.add(kind, f"{self.place()}: {cause}")

    def fatal(self, cause: str) -> CannotGoOn:
        self.fault("form", cause)
        return CannotGoOn()


class FirstRun(_Run):
    """Checks every value, and keeps what the replay needs."""

    def __init__(self, env: AnyEnv, seed: int, faults: Faults, keep_history: bool) -> None:
        super().__init__(env, seed, faults)
        # The action, or `None` for a reset, with the fingerprint and the outcome that it gave.
        self.history: deque[tuple[object, Fingerprint, object]] = deque(maxlen=None if keep_history else 0)
        self.watched: deque[tuple[object, Fingerprint, int]] = deque()
        self.info = KeptInfo({})
        self.declared: list[tuple[AnyEnv, tuple[object, ...]]] = []
        for layer in layers(env):
            self.declared.append((layer, declared_types(type(layer), Env)))
            # Other wrappers than those that `make` adds may convert values, and leave the space as it is.
            if type(layer).__module__ != "gymnasium.wrappers.common":
                break

    def play(self, steps: int, longest_episode: int) -> Iterator[Progress]:
        self.begin()
        while self.steps < steps or (not self.episodes and self.steps < longest_episode):
            if self.act():
                self.episodes += 1
                self.begin()
            yield Progress(self.steps, self.episodes, False)
        for watched in self.watched:
            self.check_unchanged(*watched)

    def begin(self) -> None:
        obs, info = self.reset()
        self.space = self.env.observation_space
        self.history.append((None, self.observe(obs, info), None))
        self.check_declared(0, obs, "obs")

    def act(self) -> bool:
        action, first = self.actions.sample(), self.resetting
        kept = action if isinstance(action, np.generic) else deepcopy(action)
        obs, reward, terminated, truncated, info = self.step(action)
        if kept is not action and fingerprint(action, "action") != (before := fingerprint(kept, "action")):
            self.fault("action", f"step changed {changed_part(action, before, 'action')} in place: work on a copy")
        if not (type(reward) is float and math.isfinite(reward)):
            self.check_reward(reward)
        for name, flag in (("terminated", terminated), ("truncated", truncated)):
            if not isinstance(flag, (bool, np.bool_)):
                self.fault("flags", f"{name} must be a bool, not {found_text(flag)}")
                if np.size(flag) != 1:
                    raise CannotGoOn
        self.history.append((kept, self.observe(obs, info), _outcome(reward, terminated, truncated)))
        if first:
            self.check_declared(1, kept, "action")
        if first or terminated or truncated:
            self.check_declared(0, obs, "obs")
        return bool(terminated or truncated)

    def check_reward(self, reward: Any) -> None:
        try:
            if math.isfinite(as_reward(reward)):
                return
        except TypeError:
            # MO-Gymnasium's API for several objectives.
            spaces = (getattr(layer, "reward_space", None) for layer in layers(self.env))
            if (space := next((space for space in spaces if isinstance(space, Space)), None)) is not None:
                for kind, cause in space_faults(reward, space, "reward"):
                    self.fault(f"reward's {kind}", cause)
                if isinstance(reward, np.ndarray) and reward.dtype.kind == "f" and np.isinf(reward).any():
                    self.fault("reward", f"reward must be finite, not {short_repr(reward)}")
                return
        several = ": for several objectives, give the env a `reward_space`" if np.size(reward) > 1 else ""
        self.fault("reward", f"reward must be one finite number, not {found_text(reward)}{several}")

    def observe(self, obs: object, info: object) -> Fingerprint:
        for kind, cause in space_faults(obs, self.space, "obs"):
            self.fault(f"obs's {kind}", cause)
        print_ = fingerprint(obs, "obs")
        if self.watched:
            self.check_unchanged(*self.watched[-1])
        if len(self.watched) == _WATCHED:
            self.check_unchanged(*self.watched.popleft())
        self.watched.append((obs, print_, self.steps))
        self.check_info(info)
        return print_

    def check_info(self, info: object) -> None:
        if "shared info" not in self.faults.found and (changed := self.info.changed_part()):
            self.fault("shared info", f"{changed}, as returned last, has changed in place: return a new one each time")
        if isinstance(info, dict):
            self.info = KeptInfo(info if "shared info" not in self.faults.found else {})
        else:
            self.fault("info", f"info must be a dict, not {found_text(info)}")

    def check_unchanged(self, obs: object, before: Fingerprint, step: int) -> None:
        if fingerprint(obs, "obs") != before:
            self.fault(
                "shared obs",
                f"{changed_part(obs, before, 'obs')}, as returned at step {step}, has changed in place, "
                "so a replay buffer would hold the wrong values: return a copy, not the env's own buffer or a view",
            )

    def check_declared(self, position: int, value: object, name: str) -> None:
        """Hold a value against the `Env[Obs, Act]` of the env, and of each env inside it that shares the space."""
        space = ("observation_space", "action_space")[position]
        for layer, hints in self.declared:
            if getattr(layer, space) is not getattr(self.env, space):
                break
            if hints[position] is not Any and (fault := hint_fault(value, hints[position], name)):
                self.fault(f"declared {name}", f"{fault}, which {type(layer).__name__} declares in its Env[Obs, Act]")


class Replay(_Run):
    """Gives the same env the same seed and actions, and stops at the first result that differs."""

    of_which = " of the replay"

    def __init__(self, first: FirstRun) -> None:
        super().__init__(first.env, first.seed, first.faults)
        self.history = first.history

    def play(self) -> Iterator[Progress]:
        for action, first_print, first_outcome in self.history:
            if first_outcome is None:
                self.episodes += bool(self.steps)
                obs, outcome = self.reset()[0], None
            else:
                self.actions.sample()  # It may draw from the env's own generator, as it did in the first run.
                obs, *rest, _ = self.step(action)
                outcome = _outcome(*rest)
            if fingerprint(obs, "obs") != first_print:
                return self.differs(f"{changed_part(obs, first_print, 'obs')} differs from the first run's")
            if outcome != first_outcome:
                return self.differs(
                    f"(reward, terminated, truncated) is {short_repr(outcome)}, but was {short_repr(first_outcome)}"
                )
            yield Progress(self.steps, self.episodes, True)

    def differs(self, found: str) -> None:
        cause = "some randomness is not drawn from `self.np_random`" if self.steps else "`reset` ignores its seed"
        self.fault(
            "replay" if self.steps else "seeding",
            f"{found}, with the same seed and actions: {cause}, or some state survives `reset`. "
            "For an env that cannot repeat itself, turn replay off",
        )


def _outcome(reward: Any, terminated: object, truncated: object) -> tuple[object, bool, bool]:
    # As text, NaN equals itself, and a vector of rewards compares as one value.
    plain = type(reward) is float and reward == reward
    return reward if plain else str(np.asarray(reward, object).tolist()), bool(terminated), bool(truncated)
