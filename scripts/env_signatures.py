"""What the registered envs return and accept, found by building them, and spelt as types."""

import inspect
import warnings
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import ale_py
import gymnasium as gym
import numpy as np
from gymnasium.envs.registration import EnvSpec, load_env_creator
from gymnasium.spaces import Box, Discrete, Space, Tuple
from numpy.typing import NDArray

gym.register_envs(ale_py)

AnyEnv = gym.Env[Any, Any] | gym.vector.VectorEnv[Any, Any, Any]
FAMILIES = {
    "gymnasium.envs.classic_control.": "ClassicControl",
    "gymnasium.envs.toy_text.": "ToyText",
    "gymnasium.envs.box2d.": "Box2D",
    "gymnasium.envs.mujoco.": "MuJoCo",
    "ale_py.": "Atari",
}
# It needs MuJoCo 2, so it cannot be built beside the others.
UNBUILDABLE = {"Pusher-v4"}
# A new keyword makes the table stale, which is the time to see whether it belongs here.
CHANGE_A_SPACE = {"continuous", "grayscale", "obs_type", "sound_obs"}
_NOT_PASSED_ON = {"batch_size", "game", "kwargs", "max_episode_steps", "num_envs", "render_mode"}


class Signature(NamedTuple):
    """The type arguments of an env, and the keywords of its constructor that leave them alone."""

    arguments: str
    keywords: frozenset[str]


def specs() -> list[EnvSpec]:
    """Return the envs of the five families."""
    found = (spec for spec in gym.registry.values() if str(spec.entry_point).startswith(tuple(FAMILIES)))
    return sorted((spec for spec in found if spec.id not in UNBUILDABLE), key=lambda spec: spec.id)


def family_of(spec: EnvSpec) -> str:
    """Return the name of an env's family."""
    return next(name for package, name in FAMILIES.items() if str(spec.entry_point).startswith(package))


def parameters(entry_point: object) -> frozenset[str]:
    """Return the keywords of an entry point."""
    return frozenset(inspect.signature(load_env_creator(str(entry_point))).parameters) - _NOT_PASSED_ON


def signature(spec: EnvSpec, vector: bool, **keywords: object) -> Signature:
    """Return the signature of `make`, or `make_vec`, of an env with these keywords."""
    return _signature(_representatives()[_settings(spec)], vector, **keywords)


def _settings(spec: EnvSpec) -> str:
    # Atari's hundreds of games differ in no type, and each takes a while to load.
    return repr((spec.entry_point, spec.vector_entry_point, {**spec.kwargs, "game": None}))


@cache
def _representatives() -> dict[str, str]:
    return {_settings(spec): spec.id for spec in specs()}


@cache
def _signature(name: str, vector: bool, **keywords: Any) -> Signature:
    spec = gym.spec(name)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        arguments = list((_vector_arguments if vector else _arguments)(name, keywords))
    native = vector and spec.vector_entry_point and "vectorization_mode" not in keywords
    taken = parameters(spec.vector_entry_point if native else spec.entry_point)
    return Signature(", ".join(arguments), taken - CHANGE_A_SPACE)


def _arguments(name: str, keywords: dict[str, Any]) -> Iterator[str]:
    env = gym.make(name, **keywords)
    yield _value_type(env.reset(seed=0)[0])
    action = env.action_space.sample()
    if isinstance(env.action_space, Discrete):
        yield "DiscreteActionOrItem" if _accepts(env, np.array(action)) else "IntOrItem"
    else:
        yield _float_type(env, action, action.tolist(), "FloatArrayOrList")
    yield from _space_types(env.observation_space, env.action_space)


def _vector_arguments(name: str, keywords: dict[str, Any]) -> Iterator[str]:
    envs = gym.make_vec(name, 2, **keywords)
    yield _value_type(envs.reset(seed=0)[0])
    actions = envs.action_space.sample()
    rewards = envs.step(actions)[1]
    if isinstance(envs.single_action_space, Discrete):
        yield "IntArrayOrList" if _accepts(envs, actions.tolist()) else "IntArray"
    else:
        yield _float_type(envs, actions, list(actions), "FloatArraysOrList")
    yield from _space_types(envs.single_observation_space, envs.single_action_space)
    yield from _space_types(envs.observation_space, envs.action_space)
    yield _value_type(rewards)


def _float_type(env: AnyEnv, action: NDArray[np.float32], as_list: object, with_lists: str) -> str:
    if not _accepts(env, action.astype(np.float64)):
        return "Float32Array"
    return with_lists if _accepts(env, as_list) else "FloatArray"


def _accepts(env: AnyEnv, action: object) -> bool:
    env.reset(seed=0)
    try:
        env.step(action)
    except (AssertionError, AttributeError, TypeError):
        return False
    return True


def _value_type(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"np.ndarray[tuple[{', '.join(['int'] * value.ndim)}], np.dtype[np.{value.dtype}]]"
    if isinstance(value, tuple):
        return f"tuple[{', '.join(map(_value_type, value))}]"
    if isinstance(value, int | np.integer):
        return "int"
    raise TypeError(f"no type is known for {value!r}")


def _space_types(observations: Space[Any], actions: Space[Any]) -> Iterator[str]:
    # With a dtype for actions, `env.step(env.action_space.sample())` would fail on an env that is one of two ids.
    for space, dtype in ((observations, f"np.{observations.dtype}"), (actions, "Any")):
        yield (
            f"Box[{dtype}]"
            if isinstance(space, Box)
            else "Tuple[Any]"
            if isinstance(space, Tuple)
            else type(space).__name__
        )
