"""`--env`: a class of the script's own, with no Gym base, whose `reset` and `step` make it an env."""

import builtins
import sys
from collections.abc import Callable, Mapping
from numbers import Integral
from typing import Any

from ..._support.messages import short_repr
from ..._support.patching import surround, surround_all
from ..._support.sites import user_site
from .._records import ActionSpace, Env, Lane
from . import Context

Method = Callable[..., Any]

# What `--env` promises of a step.
STEP_FORMS = "(obs, reward, done) or (obs, reward, terminated, truncated), perhaps with an info after it"


class PlainEnvs:
    """Watches the classes with a name, bare or as `module:Name`, whether they exist already or are defined later."""

    def __init__(self, context: Context, env: str | type) -> None:
        self.context, self.known = context, env if isinstance(env, type) else None
        name = env.__name__ if isinstance(env, type) else env
        if not isinstance(name, str) or not name.rpartition(":")[2].strip().isidentifier():
            raise ValueError(f"env must name a class, as in 'Maze' or 'maze:Maze', not {short_repr(env)}")
        self.module, _, self.name = (part.strip() for part in name.rpartition(":"))
        self.classes: list[type] = []
        self.has_odd_step = False

    def start(self) -> None:
        surround(self.context.undo, builtins, "__build_class__", self.build_class)
        modules = [vars(module) for module in list(sys.modules.values()) if type(module) is type(sys)]
        for cls in [self.known] if self.known else [names.get(self.name) for names in modules]:
            self.consider(cls)

    def build_class(self, method: Method, /, *args: object, **kwargs: object) -> object:
        cls = method(*args, **kwargs)
        self.consider(cls)
        return cls

    def consider(self, cls: object) -> None:
        if not (isinstance(cls, type) and cls.__name__ == self.name and cls not in self.classes):
            return
        main_file = getattr(sys.modules.get(cls.__module__), "__file__", None) or ""
        is_in_module = self.module in ("", cls.__module__) or main_file.endswith(f"{self.module}.py")
        if is_in_module and hasattr(cls, "step") and hasattr(cls, "reset"):
            self.classes.append(cls)
            # One with a Gym base is watched already.
            if not hasattr(cls, "unwrapped"):
                surround_all(self.context.undo, cls, reset=self.reset, step=self.step)

    def objection(self) -> str | None:
        if not self.classes:
            return f"no class named {self.name} with a `reset` and a `step` was defined"
        return f"{self.name}.step must return {STEP_FORMS}" if self.has_odd_step else None

    def is_watching(self) -> bool:
        context = self.context
        return Context.active is context and context.thread.env is None and context.env_guard.is_on

    def record_of(self, env: object) -> Env:
        from .env_layers import describe_actions

        if record := self.context.episodes.find(env):
            return record
        record = Env()
        record.lanes.append(Lane(record, describe_actions(getattr(env, "action_space", None))))
        return self.context.episodes.add(env, record)

    def reset(self, method: Method, env: object, /, *args: Any, **kwargs: Any) -> object:
        if not self.is_watching():
            return method(env, *args, **kwargs)
        from .envs import outermost

        with outermost(self.context):
            result = method(env, *args, **kwargs)
        with self.context.env_guard:
            is_pair = type(result) is tuple and len(result) == 2 and isinstance(result[1], Mapping | None)
            record, obs = self.record_of(env), result[0] if is_pair else result
            self.context.episodes.reset(user_site(), record, record.lanes, obs, [kwargs.get("seed")], [])
        return result

    def step(self, method: Method, env: object, /, *args: Any, **kwargs: Any) -> object:
        if not self.is_watching():
            return method(env, *args, **kwargs)
        from .envs import action_among, outermost

        with self.context.env_guard:
            record, action = self.record_of(env), action_among(method, args, kwargs)
            self.note_action(record, action)
            self.context.episodes.step_starting(record, record.lanes, [action])
        with outermost(self.context):
            result = method(env, *args, **kwargs)
        with self.context.env_guard:
            self.note_result(self.record_of(env), result)
        return result

    def note_action(self, record: Env, action: object) -> None:
        """With no space to read, the largest whole action so far gives the number of actions."""
        space = record.lanes[0].actions
        if isinstance(action, Integral) and not space.low and int(action) >= space.choices:
            record.lanes[0].actions = ActionSpace("", frozenset({int(action) + 1}), int(action) + 1, True)
            self.context.episodes.count_lanes(record)

    def note_result(self, record: Env, result: Any) -> None:
        from .._track.episodes import StepResult
        from .envs import endings_of, rewards_of

        rest = result[2:] if isinstance(result, (tuple, list)) else ()
        # Anything that is no flag is an info.
        flags = [each for each in rest[:2] if endings_of((None, None, each, None), 1)]
        if endings := flags and endings_of((None, None, *flags, None), 1):
            self.context.episodes.stepped(
                record, record.lanes, StepResult(result[0], rewards_of(result[1], 1), endings)
            )
        else:
            self.context.run.steps += 1
            self.has_odd_step = True
