"""What the shape checks cost a learner."""

import runpy
from collections.abc import Iterator

import jaxtyping
import torch
from beartype import beartype
from checkers import ROOT
from timing import nanoseconds
from torch import Tensor

from rl_typing import check_same_shape
from rl_typing.pytorch import strict_broadcast

AXES = "n"


def _bare(values: Tensor, returns: Tensor) -> Tensor:
    return ((values - returns) ** 2).mean()


def _asserted(values: Tensor, returns: Tensor) -> Tensor:
    assert values.shape == returns.shape
    return ((values - returns) ** 2).mean()


def _checked(values: Tensor, returns: Tensor) -> Tensor:
    check_same_shape(values=values, returns=returns)
    return ((values - returns) ** 2).mean()


@jaxtyping.jaxtyped(typechecker=beartype)
def _annotated(values: jaxtyping.Float[Tensor, AXES], returns: jaxtyping.Float[Tensor, AXES]) -> Tensor:
    return ((values - returns) ** 2).mean()


def losses() -> Iterator[list[str]]:
    """Yield a table of a 256-element mean squared error under each way to check its shapes."""
    ways = {"None": _bare, "`assert`": _asserted, "`check_same_shape`": _checked, "jaxtyping with beartype": _annotated}
    scope: dict[str, object] = {way.__name__: way for way in ways.values()}
    scope |= {"a": torch.ones(256, requires_grad=True), "b": torch.ones(256)}
    times = nanoseconds(*(f"{way.__name__}(a, b)" for way in ways.values()), scope=scope, number=5000)
    yield ["Check", "Time", "Ratio"]
    for name, each in zip(ways, times, strict=True):
        yield [name, f"{each / 1e3:.1f} µs", f"{each / times[0]:.2f}"]


def updates() -> Iterator[list[str]]:
    """Yield a table of one gradient step of two examples, with and without `strict_broadcast`."""
    ppo, dqn = (runpy.run_path(str(ROOT / "examples" / f"{name}.py")) for name in ("ppo", "dqn"))
    obs, ones, actions, rows = torch.rand(256, 4), torch.rand(256), torch.randint(2, (256,)), torch.arange(256)
    columns = ("action_logp", "advantages", "value_targets", "rewards", "terminateds")
    batch = {"obs": obs, "new_obs": obs, "actions": actions, **dict.fromkeys(columns, ones)}
    agent, network = ppo["Agent"](4, 2), dqn["QNetwork"](4, 2)
    learners = {
        "PPO": (lambda: ppo["ppo_loss"](agent, batch, rows), agent),
        "DQN": (lambda: dqn["td_loss"](network, network, batch), network),
    }
    yield ["Update", "Time", "Under `strict_broadcast`", "Ratio"]
    for name, (loss, module) in learners.items():
        scope = {"loss": loss, "optimizer": torch.optim.Adam(module.parameters(), 1e-6), "guard": strict_broadcast}
        update = "optimizer.zero_grad(); loss().backward(); optimizer.step()"
        bare, guarded = nanoseconds(update, f"with guard(): {update}", scope=scope, number=50)
        yield [name, f"{bare / 1e3:,.0f} µs", f"{guarded / 1e3:,.0f} µs", f"{guarded / bare:.2f}"]
