"""Running an env as a trainer would, and checking all that it returns."""

from collections import deque
from collections.abc import Iterator

from gymnasium import Space

from ..._support.messages import repr_with_type
from ..._support.numbers import as_non_negative_int, as_positive_int
from ...seeds import SeedLike
from .._identify import AnyEnv, check_is_env, check_nesting
from ._check_env import run_gymnasiums_checks
from ._faults import CannotGoOn, Faults
from ._run import FirstRun, Progress, Replay

__all__ = ["check_rollout"]

DEFAULT_STEPS = 300
# An env that has not ended an episode by then is taken for one that never does.
LONGEST_EPISODE = 10_000


class RolloutError(AssertionError):
    """Faults that the check found, as against an assertion inside the env."""


def check_rollout(env: AnyEnv, *, steps: int | None = None, seed: SeedLike = 0, replay: bool = True) -> None:
    """Run an env on random actions, and raise `AssertionError` with each kind of fault, its step and its cause.

    Checks observations against their space, rewards, flags, the class's `Env[Obs, Act]`, that nothing changes in place,
    and all that Gymnasium's `check_env` does but rendering. `replay=False` turns off what asks for the same run from
    the same seed. Without `steps`, it takes 300, and then goes on to the first episode's end, up to step 10,000.
    The env is left open.
    """
    env, faults = check_is_env(env, "check_rollout"), Faults()
    count = None if steps is None else as_positive_int(steps, "steps")
    first_seed = as_non_negative_int(seed, "seed")
    require_assertions()
    try:
        deque(checked_steps(env, faults, count, first_seed, replay), maxlen=0)
    except Exception as error:
        # An earlier fault may well be its cause.
        if faults.found:
            raise RolloutError("\n".join(faults.found.values())) from error
        raise
    if faults.found:
        raise RolloutError("\n".join(faults.found.values()))


def checked_steps(env: AnyEnv, faults: Faults, steps: int | None, seed: int, replay: bool) -> Iterator[Progress]:
    """Do what `check_rollout` does, add what is found to `faults`, and report after each step."""
    if fault := missing_space(env):
        faults.add("spaces", fault)
        return
    check_nesting(env.observation_space, "observation_space")
    check_nesting(env.action_space, "action_space")
    spec = env.spec
    replays = replay and not (spec and spec.nondeterministic)
    first = FirstRun(env, seed, faults, keep_history=replays)
    try:
        yield from first.play(steps or DEFAULT_STEPS, 0 if steps else LONGEST_EPISODE)
        if replays:
            yield from Replay(first).play()
    except CannotGoOn:
        return
    run_gymnasiums_checks(env, faults, replay)


def require_assertions() -> None:
    """Raise `RuntimeError` under `python -O`, where Gymnasium's and PettingZoo's checks would pass anything."""
    if not __debug__:
        raise RuntimeError(
            "an env cannot be checked under `python -O` or PYTHONOPTIMIZE, which remove the `assert` statements that "
            "Gymnasium's and PettingZoo's checks are made of: run without it"
        )


def missing_space(env: AnyEnv) -> str | None:
    """Say which of its two spaces an env lacks."""
    for name in ("observation_space", "action_space"):
        if not isinstance(space := getattr(env, name, None), Space):
            return f"{name} must be a Gymnasium space, not {repr_with_type(space)}"
    return None
