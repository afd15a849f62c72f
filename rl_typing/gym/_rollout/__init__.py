"""Running an env as a trainer would, and checking all that it returns."""

import math
import sys
from collections import deque
from collections.abc import Callable, Iterator
from copy import deepcopy
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from gymnasium import Env, Space, Wrapper

from ..._support.hints import found_text, hint_fault
from ..._support.messages import repr_with_type, short_repr
from ..._support.numbers import as_non_negative_int, as_positive_int
from ...seeds import SeedLike
from ...steps._checks import check_form
from .._declared import declared_types
from .._kinds import AnyEnv, check_is_env
from ._explain import space_fault
from ._fingerprints import Fingerprint, changed_part, fingerprint

__all__ = ["check_rollout"]

# How long an observation is watched. Envs that take turns among a few buffers overwrite one only later.
_WATCHED = 8


class RolloutError(AssertionError):
    """A fault that the check found, as against an assertion inside the env."""


class Progress(NamedTuple):
    steps: int
    episodes: int
    replaying: bool


def check_rollout(env: AnyEnv, *, steps: int = 300, seed: SeedLike = 0, replay: bool = True) -> None:
    """Run an env on random actions, and raise `AssertionError` at its first fault, with the step and the cause.

    Checks observations against their space, rewards, flags, the class's `Env[Obs, Act]`, and that nothing changes in
    place. `replay` runs it again, which must give the same for the same seed. If no episode ends within `steps` and the
    env's spec has a time limit, it goes on until one does. The env is left open.
    """
    deque(checked_steps(env, steps, seed, replay), maxlen=0)


def checked_steps(value: object, steps: object, seed: object, replay: bool) -> Iterator[Progress]:
    """Do what `check_rollout` does, and report after each step."""
    env = check_is_env(value, "check_rollout")
    count, first_seed = as_positive_int(steps, "steps"), as_non_negative_int(seed, "seed")
    check_spaces(env)
    first = _Run(env, first_seed, None)
    yield from first.play(count)
    if replay and not (env.spec and env.spec.nondeterministic):
        yield from _Run(env, first_seed, iter(first.history)).play(count)


def check_spaces(env: AnyEnv) -> None:
    """Raise an error unless the env has both its spaces."""
    for name in ("observation_space", "action_space"):
        if not isinstance(space := getattr(env, name, None), Space):
            raise RolloutError(f"{name} must be a Gymnasium space, not {repr_with_type(space)}")


class _Run:
    """One seeded run. It keeps fingerprints, so its memory does not grow with the size of an observation."""

    def __init__(self, env: AnyEnv, seed: int, earlier: Iterator[tuple[Fingerprint, object]] | None) -> None:
        self.env, self.seed, self.earlier = env, seed, earlier
        self.history: list[tuple[Fingerprint, object]] = []
        self.watched: deque[tuple[object, Fingerprint, int]] = deque()
        self.info: tuple[dict[Any, Any], dict[Any, Any]] = ({}, {})
        self.step = self.episodes = self.episode_start = 0
        self.resetting = True
        # A copy, to leave the env's own generator alone.
        self.actions = deepcopy(env.action_space)
        self.actions.seed(seed)

    def play(self, steps: int) -> Iterator[Progress]:
        limit = (self.env.spec and self.env.spec.max_episode_steps) or 0
        self.reset(seed=self.seed)
        while self.step < steps or (not self.episodes and self.step < limit):
            if self.act():
                self.episodes += 1
                self.reset()
            yield Progress(self.step, self.episodes, self.earlier is not None)
        for watched in self.watched:
            self.check_unchanged(*watched)

    def reset(self, **seed: int) -> None:
        self.resetting = True
        result = self.call(self.env.reset, **seed)
        if not isinstance(result, tuple) or len(result) != 2:
            raise self.fault(f"reset must return (obs, info), not {found_text(result)}")
        self.space = self.env.observation_space
        self.observe(result[0], None, result[1])
        self.check_declared(0, result[0], "obs")
        self.resetting, self.episode_start = False, self.step

    def act(self) -> bool:
        self.step += 1
        action = self.actions.sample()
        first = self.step == self.episode_start + 1
        if first:
            self.check_declared(1, action, "action")
        before = None if isinstance(action, np.generic) else fingerprint(action, "action")
        result = self.call(self.env.step, action)
        if before is not None and fingerprint(action, "action") != before:
            raise self.fault(f"step changed {changed_part(action, before, 'action')} in place: work on a copy")
        try:
            check_form(result)
        except (TypeError, ValueError) as error:
            raise self.fault(str(error)) from None
        obs, reward, terminated, truncated, info = result
        if not (isinstance(reward, (float, Real, np.bool_)) and math.isfinite(reward)):
            raise self.fault(f"reward must be one finite number, not {found_text(reward)}")
        for name, flag in (("terminated", terminated), ("truncated", truncated)):
            if not isinstance(flag, (bool, np.bool_)):
                raise self.fault(f"{name} must be a bool, not {found_text(flag)}")
        self.observe(obs, (reward, terminated, truncated), info)
        if first or terminated or truncated:
            self.check_declared(0, obs, "obs")
        return bool(terminated or truncated)

    def observe(self, obs: object, outcome: object, info: object) -> None:
        if not isinstance(info, dict):
            raise self.fault(f"info must be a dict, not {found_text(info)}")
        # What equals the first run's observation is in the space already.
        if self.earlier is None and (fault := space_fault(obs, self.space)):
            raise self.fault(fault)
        print_ = fingerprint(obs, "obs")
        if self.watched:
            self.check_unchanged(*self.watched[-1])
        if len(self.watched) == _WATCHED:
            self.check_unchanged(*self.watched.popleft())
        self.watched.append((obs, print_, self.step))
        last, held = self.info
        if last.keys() != held.keys() or any(last[key] is not part for key, part in held.items()):
            raise self.fault("the info dict that was returned last has changed in place: return a new dict each time")
        self.info = (info, dict(info))
        if self.earlier is None:
            self.history.append((print_, outcome))
        else:
            self.check_repeated(obs, print_, outcome, *next(self.earlier))

    def check_unchanged(self, obs: object, before: Fingerprint, step: int) -> None:
        if fingerprint(obs, "obs") != before:
            raise self.fault(
                f"{changed_part(obs, before, 'obs')}, as returned at step {step}, has changed in place, "
                "so a replay buffer would hold the wrong values: return a copy, not the env's own buffer or a view"
            )

    def check_repeated(
        self, obs: object, print_: Fingerprint, outcome: object, first: Fingerprint, first_outcome: object
    ) -> None:
        if print_ != first:
            found = f"{changed_part(obs, first, 'obs')} differs from the first run's"
        elif outcome != first_outcome:
            found = f"(reward, terminated, truncated) is {short_repr(outcome)}, but was {short_repr(first_outcome)}"
        else:
            return
        cause = "`reset` ignores its seed" if not self.step else "some randomness is not drawn from `self.np_random`"
        raise self.fault(
            f"{found}, with the same seed and actions: {cause}, or some state survives `reset`. "
            "For an env that cannot repeat itself, turn replay off"
        )

    def check_declared(self, position: int, value: object, name: str) -> None:
        """Hold a value against the `Env[Obs, Act]` of the env, and of each env inside it that shares the space."""
        layer, space = self.env, ("observation_space", "action_space")[position]
        while self.earlier is None and getattr(layer, space) is getattr(self.env, space):
            if fault := hint_fault(value, declared_types(type(layer), Env)[position], name):
                raise self.fault(f"{fault}, which {type(layer).__name__} declares in its Env[Obs, Act]")
            # Other wrappers than those that `make` adds may convert values, and leave the space as it is.
            if not isinstance(layer, Wrapper) or type(layer).__module__ != "gymnasium.wrappers.common":
                break
            layer = layer.env

    def call(self, method: Callable[..., Any], *args: object, **kwargs: object) -> Any:
        try:
            return method(*args, **kwargs)
        except (Exception, SystemExit) as error:
            note = f"check_rollout: raised {self.place()}" + (f", on the action {short_repr(*args)}" if args else "")
            if sys.version_info >= (3, 11):
                error.add_note(note)
            else:
                error.args = (*error.args, note)
            raise

    def place(self) -> str:
        if self.resetting:
            where = f"in the reset after step {self.step}" if self.step else "in the first reset (step 0)"
        else:
            where = f"at step {self.step} (step {self.step - self.episode_start} of episode {self.episodes + 1})"
        return where if self.earlier is None else f"{where} of the replay"

    def fault(self, cause: str) -> RolloutError:
        return RolloutError(f"{self.place()}: {cause}")
