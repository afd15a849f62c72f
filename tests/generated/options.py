"""The options of a generated trainer, and ways to draw them."""

import random
from itertools import combinations
from typing import NamedTuple

from rl_typing.audit.rules import all_rules

ON_POLICY = ("td", "monte carlo", "gae")
CONTINUOUS = ("twin", "soft")
AXES = {
    "target": ("one-step", "double", "n-step", *CONTINUOUS, *ON_POLICY),
    "loss": ("mse_loss", "square", "huber", "weighted", "clipped"),
    "rewards": ("constant", "dense", "sparse", "scaled up", "scaled down", "clipped", "shaped", "penalty"),
    "scaling": ("none", "observations", "each batch", "running"),
    "network": ("separate", "shared trunk", "dueling", "by forward"),
    "dtype": ("float32", "bfloat16"),
    "env": ("single", "same-step", "next-step"),
    "clock": ("none", "linear", "sine"),
    "around": ("nothing", "pretraining", "evaluation", "logging", "fresh copies"),
    "mistake": ("none", *all_rules()),
}
# Plain values come more often, as they do in real scripts, and a correct trainer in one draw of four.
_WEIGHTS = {"none": 3, "float32": 3}
_WEIGHT_OF_NO_MISTAKE = 8


class Options(NamedTuple):
    target: str = "one-step"
    loss: str = "mse_loss"
    rewards: str = "dense"
    scaling: str = "none"
    network: str = "separate"
    dtype: str = "float32"
    env: str = "single"
    clock: str = "none"
    around: str = "nothing"
    mistake: str = "none"
    seed: int = 0

    def __str__(self):
        return ", ".join(map(str, self))

    @classmethod
    def parse(cls, text):
        """Read options as the sweep prints them."""
        *choices, seed = text.split(", ")
        return cls(*choices, seed=int(seed))

    @property
    def is_on_policy(self):
        return self.target in ON_POLICY

    @property
    def discount(self):
        return (0.9, 0.95, 0.99)[self.seed % 3]

    def is_possible(self):
        on_policy, continuous = self.is_on_policy, self.target in CONTINUOUS
        has_sum = self.target in ("n-step", "monte carlo", "gae")
        needs = {
            "shared trunk": on_policy,
            "dueling": not (on_policy or continuous),
            "fresh copies": not on_policy,
            "advantage-not-detached": on_policy,
            "dead-info-key": self.env == "next-step",
            "not-learning": self.network != "shared trunk",
            "outside-space": not continuous,
            "overwritten-obs": self.env == "same-step",
            "probs-as-logits": on_policy,
            "reset-obs-as-next": self.clock == "none" and (self.env != "next-step" or has_sum),
            "reset-step-trained": self.env == "next-step",
            "sample-not-rsample": self.target == "soft",
            "shared-env": self.env != "single" and self.clock == "none",
            "shared-target": not on_policy,
            "step-after-end": self.env == "single",
            "step-misaligned": self.rewards != "constant",
            "swapped-obs": not on_policy,
            "target-not-detached": self.target not in ("monte carlo", "gae"),
            "time-limit-as-terminal": self.clock == "none",
            "wrong-sign": on_policy or continuous,
        }
        return all(needs.get(value, True) for value in (self.network, self.around, self.mistake))


def draws(seed):
    """Yield possible options for ever."""
    rng = random.Random(seed)
    while True:
        chosen = {}
        for axis, values in AXES.items():
            weights = {"none": _WEIGHT_OF_NO_MISTAKE} if axis == "mistake" else _WEIGHTS
            (chosen[axis],) = rng.choices(values, [weights.get(value, 1) for value in values])
        if (options := Options(**chosen, seed=rng.randrange(10**6))).is_possible():
            yield options


def pairs_of(options):
    return set(combinations(zip(AXES, options, strict=False), 2))


def covering(seed, pool=12_000):
    """Return few options that hold each possible pair of values between them."""
    candidates = [(options, pairs_of(options)) for options, _ in zip(draws(seed), range(pool), strict=False)]
    missing, chosen = set().union(*(pairs for _, pairs in candidates)), []
    for least in (40, 20, 12, 8, 6, 5, 4, 3, 2, 1):
        for options, pairs in candidates:
            if len(pairs & missing) >= least:
                missing -= pairs
                chosen.append(options)
    return chosen
