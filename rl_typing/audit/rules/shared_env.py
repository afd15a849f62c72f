from collections.abc import Iterator

from ..._support.sites import Site
from .._events import EnvBuilt
from .._run import Run
from ._rule import Rule


class SharedEnv(Rule):
    """Two sub-envs of a vector env are the same object, so each step moves one simulator several times."""

    name = "shared-env"
    example = """
        - envs = SyncVectorEnv([lambda: env] * 8)
        + envs = SyncVectorEnv([lambda: gym.make(env_id)] * 8)
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.had_chance = False
        self.found: dict[Site, tuple[int, int]] = {}

    def on_env_built(self, event: EnvBuilt) -> None:
        if len(event.sub_envs) > 1 and hasattr(event.layers[0], "num_envs"):
            self.had_chance = True
            if (objects := len({id(env.unwrapped) for env in event.sub_envs})) < len(event.sub_envs):
                self.found[event.site] = len(event.sub_envs), objects

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, (count, objects) in self.found.items():
            yield site, (
                f"the {count} sub-envs are only {'one object' if objects == 1 else f'{objects} objects'}, so each step "
                "moves one simulator several times. Build a new env inside each function: "
                "`[lambda: gym.make(env_id) for _ in range(n)]`"
            )  # fmt: skip

    def skip_reason(self) -> str | None:
        return None if self.had_chance else "no vector env with several sub-envs was built in this process"
