from rl_typing.gym import TypedEnv, as_env, check_rollout, make, make_vec


def calls(name: str) -> None:
    check_rollout(make_vec(name))  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    check_rollout(make(name), 100)  # type: ignore[call-arg]  # pyright: ignore[reportCallIssue]  # pyrefly: ignore[bad-argument-count]  # ty: ignore[too-many-positional-arguments]
    as_env(make(name), TypedEnv[int, int]).step("left")  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
