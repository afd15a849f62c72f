"""Each example's twin, with only Gymnasium's and torch's own types, used as well as they can be.

The twins are derived, so that they differ from the examples in nothing else. Print one: `plain_twins.py dqn`.
"""

import re
import sys
from collections.abc import Callable

from checkers import ROOT

HELPERS = """
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypedDict, TypeVar

from gymnasium import make, make_vec
from torch.distributions import Categorical, Distribution, Normal

Obs = TypeVar("Obs")
Act = TypeVar("Act")
Schedule = tuple[tuple[int, float], ...]


class Transition(NamedTuple, Generic[Obs, Act]):
    obs: Obs
    action: Act
    reward: float
    next_obs: Obs
    terminated: bool
    truncated: bool


class RolloutBatch(TypedDict, Generic[Obs]):
    obs: Obs
    actions: Obs
    action_logp: Obs
    vf_preds: Obs
    advantages: Obs
    value_targets: Obs


class ReplayBatch(TypedDict, Generic[Obs]):
    obs: Obs
    actions: Obs
    rewards: Obs
    new_obs: Obs
    terminateds: Obs


def check_batch(batch: Any) -> tuple[int]:
    size = len(batch["obs"])
    assert all(len(column) == size for column in batch.values())
    assert all(column.ndim == 1 for name, column in batch.items() if name not in ("obs", "new_obs", "actions"))
    return (size,)


def interpolated(pairs: Schedule) -> Callable[[int], float]:
    return lambda step: float(np.interp(step, [pair[0] for pair in pairs], [pair[1] for pair in pairs]))


def with_final(obs: NDArray[np.float32], infos: dict[str, Any]) -> NDArray[np.float32]:
    copy = obs.copy()
    for index in np.flatnonzero(infos.get("_final_obs", [])):
        copy[index] = infos["final_obs"][index]
    return copy

"""

REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"^from rl_typing[\w.]* import (\([^)]*\)|.*)\n", ""),
    (r"^(?=Floats = )", HELPERS),
    # The checks of shapes become assertions.
    (
        r"check_same_shape\((.*)\)",
        lambda m: "assert " + " == ".join(f"{name}.shape" for name in re.findall(r"=(\w+)", m[1])),
    ),
    (r"as_seed\((config.seed)\)|derive_seeds?\((config.seed)[^)]*\)", "config.seed"),
    (r"as_schedule\(", "interpolated("),
    (r"as_torch_device\(", "torch.device("),
    (r'DeviceSpec = "auto"', 'str = "cpu"'),
    (r"as_vector_step\(result\).next_obs", "with_final(obs, infos)"),
    # Envs get Gymnasium's generics, and spaces are narrowed by assertions.
    (r"TypedVectorEnv\[Floats, (NDArray.*), Box, Discrete\]", r"gym.vector.SyncVectorEnv[Floats, \1]"),
    (r"TypedVectorEnv\[Floats, (.*), Box, Discrete\]", r"gym.vector.VectorEnv[Floats, \1, NDArray[Any]]"),
    (r"TypedEnv\[Floats, DiscreteAction.*", "gym.Env[Floats, int | np.int64]"),
    (r"TypedEnv\[Floats, Floats, .*", "gym.Env[Floats, Floats]"),
    (
        r"(envs?) = as_(?:vector_)?env\((.*), Box, \w+(, autoreset=.*)?\)",
        lambda m: f"{m[1]}: {m[1].capitalize()} = {m[2]}",
    ),
    (r"wrap\((envs?), ([\w.]+)", r"\2(\1"),
    (
        r"^( +)(?=.*?(envs?\.\w*)observation_space\.shape.*action_space\.(n|shape))",
        lambda m: (
            f"{m[1]}assert isinstance({m[2]}observation_space, Box)\n"
            f"{m[1]}assert isinstance({m[2]}action_space, {'Discrete' if m[3] == 'n' else 'Box'})\n{m[1]}"
        ),
    ),
    (r": (Terminations|Truncations)\b", ": NDArray[np.bool_]"),
    (r": Terminated\b", ": bool"),
    # A module's call gets the signature of `forward`. Only the base class of the distributions has typed methods.
    (r"\(Module\)", "(nn.Module)"),
    (r"^    @override\n    def forward(.*):\n", r"    if TYPE_CHECKING:\n\n        def __call__\1: ...\n\n\g<0>"),
    (r"-> Categorical", "-> Distribution"),
]


def example(name: str) -> str:
    """Return an example without the ignores that only strict settings need."""
    text = (ROOT / "examples" / f"{name}.py").read_text(encoding="utf-8")
    return re.sub(r" *# (type|pyright): .*", "", text)


def plain_twin(name: str) -> str:
    """Return the twin of an example."""
    text = example(name)
    for pattern, replacement in REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.M)
    return text


if __name__ == "__main__":
    print(plain_twin(sys.argv[1]))
