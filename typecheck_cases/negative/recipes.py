"""The wrong twins of those recipes in the docs that show no mistake themselves."""

from rl_typing import AgentID, LearningRateOrSchedule, TensorStructType, as_device, as_schedule, derive_seed, draw_seeds
from rl_typing.rllib import ModuleID, TensorType


def record(agent: AgentID) -> None: ...
def sizes(losses: dict[ModuleID, TensorType]) -> None: ...
def sample(obs: TensorStructType) -> None: ...
def use(rate: float) -> None: ...


def mistakes(lr: LearningRateOrSchedule) -> None:
    derive_seed(42, stream="test")  # type: ignore[call-overload]  # pyright: ignore[reportArgumentType, reportCallIssue]  # pyrefly: ignore[no-matching-overload]  # ty: ignore[no-matching-overload]
    draw_seeds(0, 2)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    as_device(None)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    use(as_schedule(lr))  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    use(lr)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    record(["red", 0])  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    sizes({"shared": 0.5})  # type: ignore[dict-item]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-assignment]  # ty: ignore[invalid-argument-type]
    sample("text")  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
