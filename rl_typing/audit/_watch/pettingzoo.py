"""PettingZoo's parallel and AEC envs. Each agent is a lane."""

import sys
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from ..._support.patching import surround_all
from ..._support.sites import user_site
from .._records import Ending, Env, Lane
from .._track.episodes import StepResult
from . import Context
from .env_layers import describe_actions, layers
from .envs import outermost, rewards_of
from .time_limits import has_time_limit

Method = Callable[..., Any]


def watch(context: Context, library: str) -> None:
    package = sys.modules[library]
    surround_all(context.undo, package.ParallelEnv, reset=_reset, step=_step_together)
    surround_all(context.undo, package.AECEnv, reset=_reset, step=_take_turn, observe=_observe, last=_last)


def _watching() -> Context | None:
    context = Context.active
    return context if context and context.thread.env is None and context.env_guard.is_on else None


def _record_of(context: Context, env: Any) -> Env:
    if record := context.episodes.find(env):
        return record
    return context.episodes.add(env, Env(is_multi_agent=True, has_time_limit=any(map(has_time_limit, layers(env)))))


def _lane_of(context: Context, env: Any, agent: object) -> Lane:
    record = _record_of(context, env)
    if agent not in record.lanes_by_agent:
        context.episodes.add_agent(record, agent, describe_actions(_action_space(env, agent)))
    return record.lanes_by_agent[agent]


def _action_space(env: Any, agent: object) -> object:
    """An env may have none, or a dict or one space under that name. PettingZoo's default method warns."""
    with suppress(Exception), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        declared = env.action_space
        return declared(agent) if callable(declared) else declared[agent] if type(declared) is dict else declared
    return None


def _reset(method: Method, env: Any, /, *args: Any, **kwargs: Any) -> object:
    if not (context := _watching()):
        return method(env, *args, **kwargs)
    with outermost(context):
        result = method(env, *args, **kwargs)
    with context.env_guard, outermost(context):
        # An AEC env returns nothing, and older parallel envs the observations alone.
        returned = result[0] if isinstance(result, tuple) else result
        by_agent = returned if isinstance(returned, Mapping) else {}
        agents = getattr(env, "agents", by_agent)
        lanes = [_lane_of(context, env, agent) for agent in agents]
        obs, seed = [by_agent.get(agent) for agent in agents], kwargs.get("seed", args[0] if args else None)
        context.episodes.reset(user_site(), _record_of(context, env), lanes, obs, [seed] * len(lanes), [])
    return result


def _step_together(method: Method, env: Any, /, *args: Any, **kwargs: Any) -> object:
    if not (context := _watching()):
        return method(env, *args, **kwargs)
    actions = args[0] if args else kwargs.get("actions")
    acting = []
    with context.env_guard, outermost(context):
        # An env that was never reset has no agents, and raises its own error.
        if isinstance(actions, Mapping) and (record := context.episodes.find(env)):
            acting = [agent for agent in getattr(env, "agents", actions) if agent in actions]
            lanes = [_lane_of(context, env, agent) for agent in acting]
            context.episodes.step_starting(record, lanes, [actions[agent] for agent in acting])
    with outermost(context):
        result = method(env, *args, **kwargs)
    with context.env_guard, outermost(context):
        context.run.steps += 1
        if isinstance(result, tuple) and len(result) == 5 and all(isinstance(part, Mapping) for part in result[:4]):
            agents = [agent for agent in acting if all(agent in part for part in result[:4])]
            columns = [[part[agent] for agent in agents] for part in result[:4]]
            _note_steps(context, env, agents, *columns)
    return result


def _take_turn(method: Method, env: Any, /, *args: Any, **kwargs: Any) -> object:
    if not (context := _watching()):
        return method(env, *args, **kwargs)
    action = args[0] if args else kwargs.get("action")
    with context.env_guard, outermost(context):
        # An agent that is done steps with `None`.
        if action is not None and (record := context.episodes.find(env)):
            context.episodes.step_starting(record, [_lane_of(context, env, env.agent_selection)], [action])
            context.run.steps += 1
    with outermost(context):
        return method(env, *args, **kwargs)


def _observe(method: Method, env: Any, /, *args: Any, **kwargs: Any) -> object:
    if not (context := _watching()):
        return method(env, *args, **kwargs)
    with outermost(context):
        obs = method(env, *args, **kwargs)
    with context.env_guard, outermost(context):
        if context.episodes.find(env) and (args[0] if args else kwargs.get("agent")) == env.agent_selection:
            _note_turn(context, env, obs)
    return obs


def _last(method: Method, env: Any, /, *args: Any, **kwargs: Any) -> object:
    if not (context := _watching()):
        return method(env, *args, **kwargs)
    with outermost(context):
        result = method(env, *args, **kwargs)
    with context.env_guard, outermost(context):
        if context.episodes.find(env) and result[0] is not None:
            _note_turn(context, env, result[0])
    return result


def _note_turn(context: Context, env: Any, obs: object) -> None:
    """An agent learns what its action led to only at its next turn."""
    agent = env.agent_selection
    lane = _lane_of(context, env, agent)
    if lane.newest and lane.awaits_result:
        flags = [env.terminations[agent]], [env.truncations[agent]]
        _note_steps(context, env, [agent], [obs], [getattr(env, "_cumulative_rewards", {}).get(agent)], *flags)
    else:
        context.episodes.first_seen(lane, obs)


def _note_steps(context: Context, env: Any, agents: list[Any], *columns: list[Any]) -> None:
    obs, rewards, terminations, truncations = columns
    pairs = zip(terminations, truncations, strict=True)
    endings = [Ending.TERMINATED if ended else Ending.TRUNCATED if cut else None for ended, cut in pairs]
    step = StepResult(obs, [rewards_of(reward, 1)[0] for reward in rewards], endings)
    lanes = [_lane_of(context, env, agent) for agent in agents]
    context.episodes.stepped(_record_of(context, env), lanes, step)
