"""Giving a PettingZoo env that library's own tests, and turning their failures into faults."""

import io
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from typing import Any

from .._support.sites import is_users
from ..gym._rollout._faults import Faults
from ..seeds import derive_seed


def run_api_test(env: Any, cycles: int, seed: int, faults: Faults) -> None:
    """Run `api_test`, or `parallel_api_test` for a parallel env."""

    def test(function: Callable[..., object]) -> None:
        # The test samples its actions from these spaces, and does not seed them.
        for index, agent in enumerate(getattr(env, "possible_agents", ())):
            env.action_space(agent).seed(derive_seed(seed, vector_idx=index))
        function(env, num_cycles=cycles)

    _run("api_test", env, test, faults)


def run_seed_test(env: Any, build: Callable[[], object], cycles: int, faults: Faults) -> None:
    """Run `seed_test`, or `parallel_seed_test`, which plays two new envs side by side."""
    _run("seed_test", env, lambda function: function(build, num_cycles=cycles), faults)


def _run(name: str, env: object, test: Callable[[Callable[..., object]], object], faults: Faults) -> None:
    if isinstance(env, import_module("pettingzoo").ParallelEnv):
        name = f"parallel_{name}"
    function = getattr(import_module("pettingzoo.test"), name)
    # Their warnings are advice, and they print that they have passed.
    with warnings.catch_warnings(), redirect_stdout(io.StringIO()):
        warnings.simplefilter("ignore")
        try:
            test(function)
        except Exception as error:
            faults.add(_cause(error), f"in PettingZoo's {name}: {_cause(error)}")


def _cause(error: Exception) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    # Many of their assertions have no message.
    text = str(error) or f"`{frames[-1].line}` does not hold"
    if not isinstance(error, AssertionError):
        text = f"{type(error).__name__}: {text}"
    own = [frame for frame in frames if is_users(frame.filename)]
    return f"{text}, at {own[-1].filename}:{own[-1].lineno}" if own else text
