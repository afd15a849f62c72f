"""The outermost `reset` and `step` of single and vector envs, in the libraries that share Gym's API."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from inspect import signature, unwrap
from typing import Any, ClassVar

import numpy as np

from ..._support.patching import decorate_all, patch, surround_all, through
from ..._support.sites import user_site
from .._events import EnvBuilt, ObservationChecked
from .._records import Autoreset, Ending, Env
from .._track.arrays import arrays_in, as_array, digest_of
from .._track.clock import EPISODES_COMPARED
from .._track.episodes import StepResult
from . import Context
from .env_layers import describe, layers, make_batch, places_of_layers, sub_envs
from .infos import Infos

Method = Callable[..., Any]

# How an env's layers treat an observation shows at once, so only the first steps and endings are looked into.
_STEPS_CHECKED = 4
_ENDINGS_CHECKED = 8
_FINAL_OBS_KEYS = ("final_obs", "final_observation", "terminal_observation")


@dataclass(slots=True)
class _Inside:
    """What happened inside one outermost call."""

    env: Env
    looks_at_layers: bool = False
    was_reset: bool = False
    has_integer_space: bool = False
    # A layer that returned fractions although its space holds integers.
    layer_with_fractions: str | None = None
    # The observations with which sub-envs ended, each with its digest at the time.
    finals: list[tuple[object, int]] = field(default_factory=list)
    # While a clock is looked for: each layer's depth and lane by its `id`, and those with what the layer returned.
    places: dict[int, tuple[int, int | None]] = field(default_factory=dict)
    inner: list[tuple[int, int | None, object]] = field(default_factory=list)

    def is_interested_in(self, result: object) -> bool:
        """Tell whether an inner layer's result is that of one of the first steps, or of one of the first endings."""
        if not (self.looks_at_layers and type(result) is tuple and len(result) in (4, 5)):
            return False
        return self.env.steps < _STEPS_CHECKED or bool(self.places) or _single_env_ended(result)


def _single_env_ended(result: tuple[Any, ...]) -> bool:
    return any(flag is True or flag is np.True_ for flag in result[2:-1])


class EnvWatcher:
    active: ClassVar["EnvWatcher | None"] = None

    def __init__(self, context: Context) -> None:
        self.context, self.episodes, self.infos = context, context.episodes, Infos(context)
        self.guard = context.env_guard
        # The base class of each library's vector envs, and its mode where an env declares none.
        self.vector_classes: dict[type, Autoreset] = {}
        # From old Gym's `env.seed(seed)`, for the reset that follows.
        self.seeds: dict[int, object] = {}
        self.stepped_last: Env | None = None
        # For the plain env that was reset last, until its first step.
        self.first_obs: dict[Env, object] = {}

    def usual_autoreset(self, env: Any) -> Autoreset | None:
        """Return `None` for a single env."""
        return next((mode for cls, mode in self.vector_classes.items() if isinstance(env.unwrapped, cls)), None)

    def record_of(self, env: Any) -> Env:
        return self.episodes.find(env) or self.episodes.add(env, describe(env, self.usual_autoreset(env)))

    def before_step(self, env: Any, action: Any) -> _Inside:
        # Looking an env up goes through all its wrappers.
        last = self.stepped_last
        record = last if last and last.handle and last.handle() is env else self.record_of(env)
        self.stepped_last = record
        actions = _rows(action, len(record.lanes)) if record.is_vector else [action]
        self.episodes.step_starting(record, record.lanes, actions)
        checks_endings = record.autoreset is Autoreset.SAME_STEP and record.endings < _ENDINGS_CHECKED
        if _seeks_clock(record):
            return _Inside(record, True, places=places_of_layers(env, record.is_vector, EPISODES_COMPARED))
        return _Inside(record, checks_endings or record.steps < _STEPS_CHECKED)

    def after_step(self, env: Any, inside: _Inside, result: Any) -> Any:
        record = inside.env
        if not (record.steps or record.is_vector):
            self.see_whether_batched(env, record, result)
        count = len(record.lanes)
        endings = endings_of(result, count) if type(result) is tuple and len(result) in (4, 5) else None
        if endings is None:
            self.context.run.steps += count
            return result
        obs, info, has_ending = result[0], result[-1], any(endings)
        finals = {at: _final_obs(info, at, record) for at in range(count) if endings[at]} if has_ending else {}
        changed = has_ending and any(digest_of(final) != digest for final, digest in inside.finals)
        if record.steps < _STEPS_CHECKED:
            was_cast = isinstance(obs, np.ndarray) and obs.dtype.kind in "iu"
            cast_from = inside.layer_with_fractions if was_cast else None
            self.context.dispatcher.send(ObservationChecked(user_site(), inside.has_integer_space, cast_from))
        step = StepResult(obs, rewards_of(result[1], count), endings, finals, inside.was_reset, changed, inside.inner)
        self.episodes.stepped(record, record.lanes, step)
        if has_ending and (watched := self.infos.watched(user_site(), record, info)) is not info:
            return (*result[:-1], watched)
        return result

    def see_whether_batched(self, env: Any, record: Env, result: Any) -> None:
        """Only its first step shows that a plain env is a whole batch. Its reset is then taken again, as a batch's."""
        first_obs = self.first_obs.pop(record, None)
        if size := _batch_size(env, result):
            if as_one := record.lanes[0].newest:
                self.context.observations.forget(as_one)
            make_batch(record, env, size)
            self.episodes.count_lanes(record)
            self.episodes.reset(user_site(), record, record.lanes, first_obs, [None] * size, [])

    def after_inner_step(self, env: Any, inside: _Inside, result: Any) -> None:
        obs = result[0]
        if inside.env.steps < _STEPS_CHECKED and isinstance(obs, np.ndarray):
            dtype = getattr(getattr(env, "observation_space", None), "dtype", None)
            if dtype is not None and np.dtype(dtype).kind in "iu":
                inside.has_integer_space = True
                if obs.dtype.kind == "f" and (obs != obs.round()).any():
                    inside.layer_with_fractions = inside.layer_with_fractions or type(env).__name__
        if place := inside.places.get(id(env)):
            inside.inner.append((*place, [part.copy() for part in arrays_in(obs) if part.ndim <= 2]))
        if inside.env.is_vector and _single_env_ended(result):
            inside.finals.append((obs, digest_of(obs)))

    def after_reset(self, env: Any, result: Any, seed: Any, mask: Any) -> None:
        record = self.record_of(env)
        seed = self.seeds.pop(id(env.unwrapped), seed)
        is_list = isinstance(seed, (list, tuple, np.ndarray)) and np.ndim(seed) == 1
        seeds = list(seed) if is_list and len(seed) == len(record.lanes) else [seed] * len(record.lanes)
        own_seeds = [getattr(each, "_np_random_seed", None) for each in _distinct_sub_envs(env)]
        if all(each is None for each in own_seeds):
            own_seeds = seeds if is_list else []
        chosen = [True] * len(seeds) if mask is None else as_array(mask).tolist()
        lanes = [lane if is_chosen else None for lane, is_chosen in zip(record.lanes, chosen, strict=True)]
        obs = _obs_of_reset(env, result)
        if not (record.steps or record.is_vector):
            self.first_obs = {record: [part.copy() for part in arrays_in(obs)]}
        self.episodes.reset(user_site(), record, lanes, obs, seeds, own_seeds)


def _seeks_clock(env: Env) -> bool:
    if not (env.clock and env.clock.wants_more):
        return False
    newest = (lane.newest for lane in env.lanes[:EPISODES_COMPARED])
    return any(each and env.clock.wants(each.episode, each.number + 1) for each in newest)


def action_among(method: Method, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Return the action among the arguments of `step`. A few envs take their state first."""
    if len(args) + len(kwargs) > 1:
        given = {**dict(zip(list(signature(method).parameters)[1:], args, strict=False)), **kwargs}
        if name := next((name for name in ("action", "actions", "a") if name in given), None):
            return given[name]
    return args[0] if args else next(iter(kwargs.values()), None)


def _batch_size(env: Any, result: Any) -> int:
    """Return the number of envs for which a step has a flag each, or 0 for the step of a single env."""
    is_step = type(result) is tuple and len(result) in (4, 5)
    count, *others = (is_step and getattr(result[2], "shape", None)) or [0]
    is_batch = count > 1 or getattr(env.unwrapped, "num_envs", None) == 1
    return int(count) if is_batch and all(size == 1 for size in others) else 0


def _distinct_sub_envs(env: Any) -> list[Any]:
    return list({id(each.unwrapped): each.unwrapped for each in sub_envs(env.unwrapped)}.values())


def _obs_of_reset(env: Any, result: Any) -> object:
    """Old Gym and Stable-Baselines3 return the observation alone, which may itself be a pair."""
    is_pair = isinstance(result, tuple) and len(result) == 2 and isinstance(result[1], (dict, list))
    parts = getattr(getattr(env, "observation_space", None), "spaces", None)
    is_the_obs = is_pair and isinstance(parts, tuple) and len(parts) == 2 and not isinstance(result[0], tuple)
    return result[0] if is_pair and not is_the_obs else result


def _rows(actions: Any, count: int) -> Sequence[Any]:
    """Return a vector env's actions one by one, or none if they are in another form, such as a dict of arrays."""
    if hasattr(actions, "shape") and (array := as_array(actions)).ndim:
        actions = array.tolist() if array.ndim == 1 and array.dtype.kind in "iu" else list(array)
    return actions if isinstance(actions, list) and len(actions) == count else ()


def rewards_of(rewards: Any, count: int) -> list[float]:
    """Return NaN for what is not one number for each env, such as the rewards for several objectives."""
    if type(rewards) is float and count == 1:
        return [rewards]
    if type(rewards) is np.ndarray and rewards.shape == (count,) and rewards.dtype.kind == "f":
        return list(rewards.tolist())
    if np.isscalar(rewards) or hasattr(rewards, "shape"):
        array = as_array(rewards)
        if array.size == count and array.dtype.kind in "biuf":
            return list(map(float, array.ravel().tolist()))
    return [float("nan")] * count


def endings_of(result: tuple[Any, ...], count: int) -> list[Ending | None] | None:
    """Return how each episode ended, or `None` for flags of another form, such as a dict by agent."""
    if count == 1 and result[2] is False and result[-2] is False:  # The usual case, which is worth a shortcut.
        return [None]
    flags = [_bools(flag, count) for flag in result[2:-1]]
    if (first := flags[0]) is None or (last := flags[-1]) is None:
        return None
    if not (any(first) or any(last)):
        return [None] * count
    if len(flags) == 2:
        pairs = zip(first, last, strict=True)
        return [Ending.TERMINATED if ended else Ending.TRUNCATED if cut else None for ended, cut in pairs]
    # With one `done` flag, the info says whether it was the time limit.
    cuts = (done and _of_lane(result[-1], "TimeLimit.truncated", at, count) for at, done in enumerate(first))
    return [
        Ending.TRUNCATED if cut else Ending.TERMINATED if done else None for done, cut in zip(first, cuts, strict=True)
    ]


def _bools(flag: Any, count: int) -> list[bool] | None:
    if type(flag) is bool:
        return [flag] if count == 1 else None
    if type(flag) is np.ndarray and flag.shape == (count,):
        return list(flag.tolist())
    if not (np.isscalar(flag) or hasattr(flag, "shape")):
        return None
    array = as_array(flag)
    return list(map(bool, array.ravel().tolist())) if array.size == count else None


def _of_lane(info: Any, key: str, at: int, count: int) -> Any:
    """Read one env's entry from an info, from a dict of arrays, or from a list with an info for each env."""
    if isinstance(info, (list, tuple)):
        return info[at].get(key) if len(info) == count and isinstance(info[at], Mapping) else None
    if not isinstance(info, Mapping) or key not in info:
        return None
    if np.shape(info[key]) == (count,):
        return info[key][at]
    return info[key] if count == 1 else None


def _final_obs(info: Any, at: int, env: Env) -> object:
    info = info[at] if isinstance(info, (list, tuple)) and len(info) == len(env.lanes) else info
    if not isinstance(info, Mapping):
        return None
    key = next((key for key in _FINAL_OBS_KEYS if key in info), None)
    final = info.get(key)
    is_batch = env.is_vector and key != "terminal_observation" and isinstance(final, np.ndarray)
    return final[at] if is_batch and final is not None and final.shape[:1] == (len(env.lanes),) else final


@contextmanager
def outermost(context: Context) -> Iterator[None]:
    """Mark this thread as inside an env, so that the calls which its wrappers make are not watched."""
    context.thread.env = True
    try:
        yield
    finally:
        context.thread.env = None


def declare_vector_class(context: Context, base: type, usual_mode: Autoreset) -> None:
    """Start the watcher, which all the libraries share, and tell it about one library's vector envs."""
    if (watcher := EnvWatcher.active) is None:
        patch(context.undo, EnvWatcher, "active", watcher := EnvWatcher(context))
    watcher.vector_classes[base] = usual_mode


def watch_family(context: Context, base: type, **others: Method) -> None:
    """Watch a base class of envs and all its subclasses."""
    surround_all(context.undo, base, reset=reset, reset_wait=reset, __init__=build, **others)
    decorate_all(context.undo, base, step=_watched_step, step_wait=_watched_step)


def _watched_step(method: Method) -> Method:
    """Each wrapper of each sub-env comes through here, so the usual signature gets a quicker stand-in."""
    parameters = signature(method, follow_wrapped=False).parameters.values()
    plain = [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD and each.default is each.empty]
    if plain != ["self", "action"] or len(parameters) > len(plain):
        return through(step, method)

    @wraps(method)
    def watched(self: Any, action: object) -> object:
        if (context := Context.active) is None or context.thread.ignores_steps:
            return method(self, action)
        return step(method, self, action)

    return watched


def step(method: Method, env: Any, /, *args: Any, **kwargs: Any) -> object:
    context, watcher = Context.active, EnvWatcher.active
    if not (context and watcher and watcher.guard.is_on):
        return method(env, *args, **kwargs)
    if (inside := context.thread.env) is not None:
        result = method(env, *args, **kwargs)
        if isinstance(inside, _Inside) and inside.is_interested_in(result):
            with watcher.guard:
                watcher.after_inner_step(env, inside, result)
        return result
    with watcher.guard:
        inside = watcher.before_step(env, action_among(method, args, kwargs))
    if inside is None:
        return method(env, *args, **kwargs)
    thread = context.thread
    thread.env, thread.ignores_steps, inside.env.is_busy = inside, not inside.looks_at_layers, True
    try:
        result = method(env, *args, **kwargs)
    finally:
        thread.env, thread.ignores_steps, inside.env.is_busy = None, False, False
    with watcher.guard:
        result = watcher.after_step(env, inside, result)
    return result


def reset(method: Method, env: Any, /, *args: Any, **kwargs: Any) -> object:
    context, watcher = Context.active, EnvWatcher.active
    if not (context and watcher and watcher.guard.is_on):
        return method(env, *args, **kwargs)
    if (inside := context.thread.env) is not None:
        # A vector env resets its sub-envs as its mode says, which is no news.
        if isinstance(inside, _Inside) and inside.env.autoreset is not Autoreset.SAME_STEP:
            with watcher.guard:
                inside.was_reset |= inside.env.is_vector is (watcher.usual_autoreset(env) is not None)
        return method(env, *args, **kwargs)
    # Now, as a vector env takes the mask out of the options.
    mask = options.get("reset_mask") if isinstance(options := kwargs.get("options"), dict) else None
    with outermost(context):
        result = method(env, *args, **kwargs)
    with watcher.guard:
        is_vector = watcher.record_of(env).is_vector
        given_seed = kwargs.get("seed", args[0] if args and isinstance(args[0], (int, list)) else None)
        watcher.after_reset(env, result, given_seed, mask if is_vector else None)
    return result


def seed(method: Method, env: Any, /, *args: Any, **kwargs: Any) -> object:
    context, watcher = Context.active, EnvWatcher.active
    if not (context and watcher) or context.thread.env is not None:
        return method(env, *args, **kwargs)
    with outermost(context):
        result = method(env, *args, **kwargs)
    if (given := args[0] if args else kwargs.get("seed")) is not None:
        with watcher.guard:
            watcher.seeds[id(env.unwrapped)] = given
    return result


def build(method: Method, env: Any, /, *args: object, **kwargs: object) -> None:
    method(env, *args, **kwargs)
    context = Context.active
    # Only once the `__init__` of the env's own class has returned, and not that of a base class.
    if context and context.env_guard.is_on and unwrap(type(env).__init__) is unwrap(method):
        with context.env_guard:
            context.dispatcher.send(EnvBuilt(user_site(), list(layers(env)), sub_envs(env)))
