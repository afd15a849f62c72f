from collections.abc import Iterator

from ..._support.sites import Site
from .._events import EnvBuilt
from .._run import Run
from ._rule import Rule

_RECORDERS = {"RecordEpisodeStatistics", "Monitor", "VecMonitor"}
_REWARD_CHANGERS = {"RewardWrapper", "VectorRewardWrapper", "NormalizeReward", "VecNormalize"}


class StatisticsOrder(Rule):
    """The wrapper that records episode returns lies outside one that changes rewards, so it logs changed returns.

    A second recorder inside them all has the true returns, and is accepted. `VecMonitor` is the exception, as it
    overwrites what an inner `Monitor` has put in the info.
    """

    name = "statistics-order"
    example = """
        - env = RecordEpisodeStatistics(NormalizeReward(env))
        + env = NormalizeReward(RecordEpisodeStatistics(env))
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.had_chance = False
        self.found: dict[Site, tuple[str, str]] = {}

    def on_env_built(self, event: EnvBuilt) -> None:
        recorder, layers = event.layers[0], event.layers
        if not _is_one_of(recorder, _RECORDERS):
            return
        self.had_chance = True
        changers = [at for at, layer in enumerate(layers) if _changes_rewards(layer)]
        if not changers:
            return
        has_inner_recorder = any(_is_one_of(layer, _RECORDERS) for layer in layers[changers[-1] :])
        if not has_inner_recorder or _is_one_of(recorder, {"VecMonitor"}):
            self.found[event.site] = type(recorder).__name__, type(layers[changers[0]]).__name__

    def findings(self) -> Iterator[tuple[Site, str]]:
        for site, (recorder, changer) in self.found.items():
            yield site, (
                f"{recorder} is outside {changer}, so the returns that it logs are not the env's own. "
                f"Apply {recorder} first, and the wrappers that change rewards after it"
            )  # fmt: skip

    def skip_reason(self) -> str | None:
        return None if self.had_chance else "no wrapper records statistics"


def _changes_rewards(env: object) -> bool:
    return _is_one_of(env, _REWARD_CHANGERS) and bool(vars(env).get("norm_reward", True))


def _is_one_of(env: object, names: set[str]) -> bool:
    return any(cls.__name__ in names for cls in type(env).__mro__)
