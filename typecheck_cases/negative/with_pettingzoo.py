# PettingZoo is annotated but ships no py.typed.
import pettingzoo  # pyright: ignore[reportMissingTypeStubs]

from rl_typing import EnvLike, FullAECEnvLike, FullParallelEnvLike, ParallelEnvLike, as_step


def parallel(env: ParallelEnvLike[str, int, int]) -> None: ...
def single(env: EnvLike) -> None: ...


def calls(
    env: pettingzoo.ParallelEnv[str, int, int],
    turns: pettingzoo.AECEnv[str, int, int],
    numbered: pettingzoo.ParallelEnv[int, int, int],
    spoken: pettingzoo.ParallelEnv[str, int, str],
) -> None:
    parallel(turns)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    parallel(numbered)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    parallel(spoken)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    single(env)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    as_step(env.step({"red": 0}))  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]


def full(parallel: FullParallelEnvLike[str, int, int], turns: FullAECEnvLike[str, int, int]) -> None:
    parallel.action_space(0)  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    parallel.rewards  # type: ignore[attr-defined]  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]  # pyrefly: ignore[missing-attribute]  # ty: ignore[missing-attribute]
    turns.rewards[0]  # type: ignore[index]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-index]  # ty: ignore[invalid-argument-type]
