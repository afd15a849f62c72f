"""Watching envs: each outermost `reset` and `step` of Gymnasium's classes, and of Stable-Baselines3's `VecEnv`."""

import os
import sys
import threading
import weakref
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.vector import AutoresetMode, VectorEnv

from .._support.patching import patch, surround_all
from ..gym._autoreset import mode_of
from ._fingerprints import as_array, remember
from ._infos import WatchedInfo
from ._record import Episode, Lane, Record, Seen, Watcher, user_site


class _Thread(threading.local):
    inside: object = None
    reset_inside = False


class _Envs(Watcher):
    active: "_Envs | None" = None

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.thread = _Thread()
        self.lanes: dict[int, list[Lane]] = {}

    def lanes_of(self, env: Any) -> list[Lane]:
        # By the innermost env, which a script may reset through any of its wrappers.
        inner, single = env.unwrapped, isinstance(env, Env)
        if (lanes := self.lanes.get(id(inner))) is None:
            widths = _widths(getattr(env, "single_action_space", None) or getattr(env, "action_space", None))
            mode, count = mode_of(env) if isinstance(env, VectorEnv) else None, 1 if single else env.num_envs
            lanes = self.lanes[id(inner)] = [Lane(widths, not single, mode) for _ in range(count)]
            weakref.finalize(inner, self.lanes.pop, id(inner), None)
            self.record.lanes = max(self.record.lanes, sum(map(len, list(self.lanes.values()))))
        return lanes

    def reset(self, env: Any, result: Any, seed: Any, mask: Any) -> None:
        lanes, site = self.lanes_of(env), user_site()
        seeds = seed if isinstance(seed, (list, tuple, np.ndarray)) else [seed] * len(lanes)
        seen = []
        for at, lane in enumerate(lanes):
            if mask is None or mask[at]:
                # With a mask, the script does what an autoreset would.
                episode = Episode(lane, seeds[at], site) if mask is None else Episode(lane)
                lane.newest, lane.ended = Seen(episode, 0), ""
            seen.append(lane.newest or Seen(Episode(lane), 0))
        if isinstance(env, (Env, VectorEnv)):
            result = result[0] if isinstance(result, tuple) and len(result) == 2 else None
        remember(self.record, result, seen, lanes[0].in_vector)
        if mask is None:
            self.record.tell("began", seen[0].episode)
        if lanes[0].in_vector and mask is None:
            inner = {id(each.unwrapped): each.unwrapped for each in _sub_envs(env.unwrapped)}
            own = [getattr(each, "_np_random_seed", None) for each in inner.values()]
            self.record.tell("seeded", lanes, own or (list(seeds) if seeds is seed else []), site)

    def step(self, env: Any, result: tuple[Any, ...]) -> tuple[Any, ...]:
        lanes, record, obs, info = self.lanes_of(env), self.record, result[0], result[-1]
        record.steps += len(lanes)
        if (endings := _endings(result[2:-1], len(lanes))) is None:
            return result
        vector, resets = lanes[0].in_vector, self.thread.reset_inside
        mode = lanes[0].mode
        seen = []
        for at, (lane, ending) in enumerate(zip(lanes, endings, strict=True)):
            last = lane.newest or Seen(Episode(lane), 0)
            only_resets = bool(lane.ended) and (resets or mode is AutoresetMode.NEXT_STEP)
            record.tell("stepped", lane)
            if ending and not vector:
                record.tell("ended", "" if only_resets else lane.ended)
            record.resetting_steps += only_resets
            episode = last.episode
            # No evaluation has an update between two of its steps.
            if episode.steps and episode.updates != record.updates:
                episode.note_training()
            episode.steps, episode.updates = episode.steps + 1, record.updates
            record.episodes += bool(ending and not lane.ended)
            lane.newest, lane.ended, last.resets = Seen(episode, last.number + 1), ending, only_resets
            if ending and (resets or (vector and mode not in (AutoresetMode.NEXT_STEP, AutoresetMode.DISABLED))):
                remember(record, _final_obs(info, at) if vector else None, [lane.newest], batched=False)
                lane.newest, lane.ended = Seen(Episode(lane), 0), ""
            elif only_resets:
                lane.newest = Seen(Episode(lane), 0)
            seen.append(lane.newest)
        remember(record, obs, seen, vector)
        return (*result[:-1], WatchedInfo(info)) if type(info) is dict else result


def _endings(flags: tuple[Any, ...], count: int) -> list[str] | None:
    """Name the flag that ended each episode. `None` is for flags of another form, as with several agents."""
    if len(flags) == 2 and type(flags[0]) is type(flags[1]) is bool:
        return ["terminated" if flags[0] else "truncated" if flags[1] else ""]
    arrays = [as_array(flag).ravel() for flag in flags if hasattr(flag, "shape") or np.isscalar(flag)]
    if not flags or len(arrays) != len(flags) or any(len(array) != count for array in arrays):
        return None
    pairs = zip(arrays[0].tolist(), arrays[-1].tolist(), strict=True)
    return ["terminated" if first else "truncated" if second else "" for first, second in pairs]


def _final_obs(infos: Any, at: int) -> object:
    if isinstance(infos, dict):
        final = dict.get(infos, "final_obs")
        return final[at] if isinstance(final, np.ndarray) else None
    return infos[at].get("terminal_observation", infos[at].get("final_obs"))


def _widths(space: object) -> frozenset[int]:
    if isinstance(space, spaces.Box):
        return frozenset({space.low.size, 2 * space.low.size})
    flat = isinstance(space, (spaces.Discrete, spaces.MultiDiscrete, spaces.MultiBinary))
    return frozenset({spaces.flatdim(space)} if isinstance(space, spaces.Space) and flat else ())


def _step(method: Any, env: Any, /, *args: object, **kwargs: object) -> object:
    watcher = _Envs.active
    if watcher is None or watcher.thread.inside is not None:
        return method(env, *args, **kwargs)
    if watcher.record.most_steps is not None and watcher.record.steps >= watcher.record.most_steps:
        watcher.record.tell("enough")
    watcher.thread.inside, watcher.thread.reset_inside = env, False
    try:
        result = method(env, *args, **kwargs)
    finally:
        watcher.thread.inside = None
    with watcher:
        result = watcher.step(env, result) if type(result) is tuple and len(result) in (4, 5) else result
    return result


def _reset(method: Any, env: Any, /, *args: Any, **kwargs: Any) -> object:
    watcher = _Envs.active
    if watcher is None:
        return method(env, *args, **kwargs)
    if watcher.thread.inside is not None:
        # A vector env resets its own envs as its mode says, which is no news.
        watcher.thread.reset_inside |= isinstance(env, Env) is isinstance(watcher.thread.inside, Env)
        return method(env, *args, **kwargs)
    options = kwargs.get("options")
    mask = options.get("reset_mask") if isinstance(options, dict) and isinstance(env, VectorEnv) else None
    watcher.thread.inside = env
    try:
        result = method(env, *args, **kwargs)
    finally:
        watcher.thread.inside = None
    with watcher:
        watcher.reset(env, result, kwargs.get("seed", args[0] if args else None), mask)
    return result


def _init(method: Any, env: Any, /, *args: object, **kwargs: object) -> None:
    method(env, *args, **kwargs)
    if (watcher := _Envs.active) and getattr(type(env).__init__, "__wrapped__", method) is method:
        with watcher:
            watcher.record.tell("built", list(_layers(env)), _sub_envs(env), user_site())


def _sub_envs(env: object) -> list[Any]:
    envs = vars(env).get("envs")
    return envs if isinstance(envs, list) and all(isinstance(each, Env) for each in envs) else []


def _layers(env: object) -> Iterator[Any]:
    """Yield an env and those inside it, through wrappers of any kind and into a vector env's first env."""
    yield env
    inner = next(iter(_sub_envs(env)), vars(env).get("venv", vars(env).get("env")))
    if hasattr(inner, "unwrapped") and inner is not env:
        yield from _layers(inner)


def watch_gymnasium(record: Record, undo: ExitStack) -> None:
    patch(undo, _Envs, "active", _Envs(record))
    patch(undo, WatchedInfo, "record", record)
    surround_all(undo, Env, step=_step, reset=_reset, __init__=_init)
    surround_all(undo, VectorEnv, step=_step, step_wait=_step, reset=_reset, reset_wait=_reset, __init__=_init)


def watch_baselines(record: Record, undo: ExitStack) -> None:
    base = sys.modules["stable_baselines3.common.vec_env"].VecEnv
    surround_all(undo, base, step=_step, step_wait=_step, reset=_reset, __init__=_init)


if sys.platform != "win32":
    # A worker's steps are its parent's, which sees them through the vector env.
    os.register_at_fork(after_in_child=lambda: setattr(_Envs, "active", None))
