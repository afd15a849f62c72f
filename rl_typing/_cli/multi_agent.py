"""Checking a PettingZoo env: that library's own API test, and a seeded episode with its replay."""

import io
import traceback
import warnings
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from importlib import import_module
from itertools import zip_longest
from typing import Any

import numpy as np

from .._support.messages import short_repr
from .._support.sites import is_users
from ..gym._rollout._faults import Faults
from ..gym._rollout._fingerprints import Fingerprint, fingerprint
from ..seeds import derive_seed

_PARTS = ("observation", "reward", "terminated flag", "truncated flag", "info")


def run_api_test(env: Any, cycles: int, seed: int, faults: Faults) -> None:
    """Run `api_test`, or `parallel_api_test` for a parallel env."""
    name = "parallel_api_test" if _is_parallel(env) else "api_test"
    with _failing_as_a_fault(f"in PettingZoo's {name}", faults):
        _seed_spaces(env, seed)
        getattr(import_module("pettingzoo.test"), name)(env, num_cycles=cycles)


def play_episode(build: Callable[[], Any], cycles: int, seed: int, replay: bool, faults: Faults) -> bool:
    """Play one episode on a new env, and perhaps again on another, and tell whether it ended.

    PettingZoo's own seed tests ignore the masks of a parallel env, and draw two envs' actions from one space if that is
    kept on the class. So they fail correct envs.
    """
    with _failing_as_a_fault("in a seeded episode", faults):
        first, has_ended = _episode(build(), cycles, seed)
        second = _episode(build(), cycles, seed)[0] if replay else first
        for step, (one, other) in enumerate(zip_longest(first, second, fillvalue=())):
            if one != other:
                part = next((name for name, *pair in zip(_PARTS, one, other, strict=False) if len({*pair}) > 1), "end")
                cause = "some randomness is not drawn from the seed. For an env that cannot repeat itself"
                raise AssertionError(f"at step {step}, the {part} differs in a replay: {cause}, turn replay off")
        return has_ended
    return False


def _episode(env: Any, cycles: int, seed: int) -> tuple[list[tuple[Fingerprint, ...]], bool]:
    """Return the fingerprints of each step's results, and whether the episode ended."""
    try:
        _seed_spaces(env, seed)
        play = _steps_together if _is_parallel(env) else _turns
        return [_checked(result, step) for step, result in enumerate(play(env, cycles, seed))], not env.agents
    finally:
        with suppress(Exception):  # The first env has shown whether `close` works.
            env.close()


def _steps_together(env: Any, cycles: int, seed: int) -> Iterator[tuple[Any, ...]]:
    obs, infos = env.reset(seed=seed)
    yield obs, {}, {}, {}, infos
    _seed_spaces(env, seed)
    for _ in range(cycles):
        if not env.agents:
            return
        result = env.step({agent: _sample(env, agent, obs[agent], infos.get(agent, {})) for agent in env.agents})
        obs, infos = result[0], result[4]
        yield result


def _turns(env: Any, cycles: int, seed: int) -> Iterator[tuple[Any, ...]]:
    env.reset(seed=seed)
    _seed_spaces(env, seed)
    for agent in env.agent_iter(cycles * len(env.agents)):
        obs, _, terminated, truncated, info = result = env.last()
        yield tuple({agent: part} for part in result)
        env.step(None if terminated or truncated else _sample(env, agent, obs, info))


def _sample(env: Any, agent: object, obs: object, info: Mapping[str, object]) -> object:
    holder = obs if isinstance(obs, Mapping) and "action_mask" in obs else info
    space = env.action_space(agent)
    return space.sample(holder["action_mask"]) if "action_mask" in holder else space.sample()


def _checked(result: tuple[Any, ...], step: int) -> tuple[Fingerprint, ...]:
    for agent, reward in result[1].items():
        if not np.isfinite(np.asarray(reward, float)).all():
            raise AssertionError(f"at step {step}, the reward of {short_repr(agent)} is {reward}, and must be finite")
    return tuple(fingerprint(part, name) for name, part in zip(_PARTS, result, strict=True))


def _is_parallel(env: object) -> bool:
    return isinstance(env, import_module("pettingzoo").ParallelEnv)


def _seed_spaces(env: Any, seed: int) -> None:
    """Actions are sampled from these spaces, and so are some envs' observations."""
    for index, agent in enumerate(getattr(env, "possible_agents", None) or getattr(env, "agents", ())):
        for kind, space in enumerate((env.action_space(agent), env.observation_space(agent))):
            space.seed(derive_seed(seed, worker_idx=kind, vector_idx=index))


@contextmanager
def _failing_as_a_fault(where: str, faults: Faults) -> Generator[None, None, None]:
    # PettingZoo's warnings are advice, and its tests print that they have passed.
    with warnings.catch_warnings(), redirect_stdout(io.StringIO()):
        warnings.simplefilter("ignore")
        try:
            yield
        except Exception as error:
            faults.add(_cause(error), f"{where}: {_cause(error)}")


def _cause(error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    # Many of their assertions have no message.
    text = str(error) or f"`{frames[-1].line}` does not hold"
    if not isinstance(error, AssertionError):
        text = f"{type(error).__name__}: {text}"
    own = [frame for frame in frames if is_users(frame.filename)]
    return f"{text}, at {own[-1].filename}:{own[-1].lineno}" if own else text
