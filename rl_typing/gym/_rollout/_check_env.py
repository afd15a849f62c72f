"""The checks that make up Gymnasium's `check_env`, one at a time, so that one fault does not hide the next."""

import re
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import gymnasium
from gymnasium.utils import env_checker, passive_env_checker

from .._identify import AnyEnv
from ._actions import generators_kept
from ._faults import Faults

# Its checks and ours share some kinds of fault, of which the first message is enough.
_KINDS = {
    "observations returned .* share": "shared obs",
    "infos returned .* share": "shared info",
    "truncates after": "flags",
    "step info are": "repeated info",
    "np_random|bit_generator|super...reset": "seeding",
    "deterministic": "replay",
    "dictionary": "info",
}
# Those checks take one action after a reset with this seed, but some choose it before that reset.
_SEED = 123


def run_gymnasiums_checks(env: AnyEnv, faults: Faults, replay: bool) -> None:
    """Add whatever `check_env` refuses, but for what builds a second env. Its warnings are advice, and are left out."""
    with warnings.catch_warnings(), generators_kept(env.action_space):
        warnings.simplefilter("ignore")
        for name, check in _checks(env, faults, replay):
            try:
                check()
            except Exception as error:
                text = " ".join(str(error).split())
                kind = next((kind for words, kind in _KINDS.items() if re.search(words, text, re.I)), name)
                if kind == "replay" and "action" in faults.found:
                    continue  # It gives the env one action twice, and the env has changed that.
                if kind == "flags":
                    text = "at an episode's first step, truncated must be the built-in False, not True or a NumPy bool"
                elif not isinstance(error, (AssertionError, gymnasium.error.Error)):
                    text = f"{type(error).__name__}: {text}"
                faults.add(kind, f"in Gymnasium's check_env: {text}")


def _checks(env: AnyEnv, faults: Faults, replay: bool) -> Iterator[tuple[str, Callable[[], object]]]:
    yield "spaces", lambda: passive_env_checker.check_action_space(env.action_space)
    yield "spaces", lambda: passive_env_checker.check_observation_space(env.observation_space)
    yield "options", lambda: env_checker.check_reset_options(env)
    seen = env
    if env.metadata.get("jax"):
        seen = gymnasium.wrappers.JaxToNumpy(env)
    if any(kind.startswith("obs's") for kind in faults.found):
        # Each check would stop at the fault that is already known.
        seen = gymnasium.Wrapper(seen)
        seen.observation_space = _Anything()

    def after_reset(check: Callable[[AnyEnv], object]) -> Callable[[], object]:
        return lambda: (seen.reset(seed=_SEED), check(seen))

    yield "reset", lambda: env_checker.check_reset_return_type(seen)
    yield "step", after_reset(lambda env: passive_env_checker.env_step_passive_checker(env, env.action_space.sample()))
    if hasattr(env_checker, "check_returned_data_not_reused"):  # New in 1.4.
        yield "shared obs", after_reset(env_checker.check_returned_data_not_reused)
    if replay:
        yield "seeding", lambda: env_checker.check_reset_seed_determinism(seen)
        yield "replay", after_reset(env_checker.check_step_determinism)


class _Anything(gymnasium.Space[Any]):
    def contains(self, x: Any) -> bool:
        return True
