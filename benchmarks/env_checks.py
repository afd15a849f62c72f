"""What `check_rollout` finds beside the other env checkers, and what it costs."""

import warnings
from collections.abc import Callable, Iterator
from typing import Any

import gymnasium as gym
from faulty_envs import FAULTS, Drift, with_fault
from gymnasium.utils.env_checker import check_env as gymnasiums
from stable_baselines3.common.env_checker import check_env as baselines
from timing import nanoseconds

from rl_typing.gym import check_rollout

CHECKS: dict[str, Callable[[gym.Env[Any, Any]], object]] = {
    "`check_rollout`": check_rollout,
    "Gymnasium": lambda env: gymnasiums(env, skip_render_check=True),
    "Stable-Baselines3": baselines,
}
STEPS = 1000


def _verdict(check: Callable[[gym.Env[Any, Any]], object], env: gym.Env[Any, Any]) -> tuple[bool, set[str]]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            check(env)
        except Exception:
            return True, set()
    return False, {str(warning.message) for warning in caught}


def faults() -> Iterator[list[str]]:
    """Yield a table of what each checker does with each fault. A warning that the correct env gets too is none."""
    controls = {name: _verdict(check, Drift()) for name, check in CHECKS.items()}
    if any(raised for raised, _ in controls.values()):
        raise RuntimeError(f"a checker refuses the correct env: {controls}")
    rows = []
    for fault in FAULTS:
        verdicts = {name: _verdict(check, with_fault(fault)) for name, check in CHECKS.items()}
        cells = [
            "raises" if raised else "warns" if said - controls[n][1] else "" for n, (raised, said) in verdicts.items()
        ]
        rows.append([fault, *cells])
    yield ["Fault", *CHECKS]
    yield from rows
    yield ["**Raises for**", *(f"**{column.count('raises')}**" for column in list(zip(*rows, strict=True))[1:])]


def _bare(env: gym.Env[Any, Any]) -> None:
    env.reset(seed=0)
    env.action_space.seed(0)
    for _ in range(STEPS):
        if any(env.step(env.action_space.sample())[2:4]):
            env.reset()


def speed() -> Iterator[list[str]]:
    """Yield a table of the time for each step of the env, in a loop of random actions and in the check."""
    yield ["Env", "Bare step", "Checked, no replay", "Checked, with the replay"]
    for name in ("CartPole-v1", "Hopper-v5"):
        scope: dict[str, object] = {"env": gym.make(name), "bare": _bare, "check": check_rollout, "n": STEPS}
        calls = ("bare(env)", "check(env, steps=n, replay=False)", "check(env, steps=n)")
        bare, once, twice = nanoseconds(*calls, scope=scope, number=1)
        yield [name, f"{bare / STEPS / 1e3:.1f} µs", f"{once / bare:.2f}", f"{twice / 2 / bare:.2f}"]
