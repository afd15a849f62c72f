from collections import Counter
from collections.abc import Iterator

from ..._support.sites import Site
from .._events import InfoAsked, InfoReturned
from .._records import Autoreset
from .._run import Run
from ._rule import Rule

_FINAL_OBS = frozenset({"final_obs", "final_observation", "terminal_observation"})
_STATISTICS = frozenset({"final_info", "episode"})


class DeadInfoKey(Rule):
    """The script looks in `info` for a key that this env never gives, so the code behind that test never runs.

    The keys for an episode's end differ between Gymnasium's releases, its autoreset modes and Stable-Baselines3. A
    loop that also asks for the other spelling is left alone. So is `info.get("final_obs", obs)` in an env where `obs`
    is already the final observation.
    """

    name = "dead-info-key"
    example = """
        - if "final_info" in infos:
        + if "episode" in infos:
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.asked: set[str] = set()
        self.given: set[str] = set()
        self.misses: Counter[str] = Counter()
        self.first_miss: dict[str, InfoAsked] = {}
        self.endings = 0

    def on_info_returned(self, event: InfoReturned) -> None:
        self.endings += 1
        self.given |= event.keys

    def on_info_asked(self, event: InfoAsked) -> None:
        self.asked.add(event.key)
        if not event.is_present and _is_needed(event):
            self.misses[event.key] += 1
            self.first_miss.setdefault(event.key, event)

    def findings(self) -> Iterator[tuple[Site, str]]:
        for key, event in self.first_miss.items():
            other_spellings = (_FINAL_OBS if key in _FINAL_OBS else _STATISTICS) - {key}
            if key not in self.given and self.asked.isdisjoint(other_spellings):
                yield event.site, (
                    f'"{key}" was asked for {self.misses[key]:,} times at the end of an episode, and was never in the '
                    f"info. {self.way_out(event)}"
                )  # fmt: skip

    def way_out(self, event: InfoAsked) -> str:
        if event.key == "episode":
            return 'This vector env keeps it in infos["final_info"]'
        if event.key == "final_info":
            return 'Only a Gymnasium vector env in same-step mode has it: read the "episode" key of the info itself'
        if spellings := sorted(self.given & _FINAL_OBS):
            return f'This env calls it "{spellings[0]}"'
        return "Only an env in same-step mode has it. In this one, obs itself is the final observation"

    def skip_reason(self) -> str | None:
        return None if self.endings else "no episode ended in an env with Gym's API"


def _is_needed(event: InfoAsked) -> bool:
    """Tell whether the script loses something because this key is missing."""
    if event.key == "episode":
        return event.is_in_final_info
    if event.key == "final_info":
        return True
    falls_back_to_obs = event.has_default and event.env.autoreset is not Autoreset.SAME_STEP
    return event.env.is_vector and event.key != "terminal_observation" and not falls_back_to_obs
