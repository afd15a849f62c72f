"""Mistakes caught and correct lines rejected, with each checker's default settings."""

import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from checkers import CHECKERS, check, marked_lines, reported_lines
from environments import MODULES, NUMPY, OURS, RLLIB, SB3

CASES = Path(__file__).parent / "cases"
SB3_NAMES = {
    "ResetReturn": "GymResetReturn",
    "StepReturn": "GymStepReturn",
    "TensorStructType": "PyTorchObs",
    "StateDict": "OptimizerStateDict",
}


class Score(NamedTuple):
    """One module's result under each checker, on the cases that it shares with `peer`."""

    peer: str
    environment: str
    module: str
    mistakes: int
    caught: dict[str, int]
    false_alarms: dict[str, int]


def measure(pythons: dict[str, Path]) -> list[Score]:
    """Score this package and each peer in each environment that the peer can work in."""
    scores = []
    for peer in (RLLIB, SB3):
        for environment, python in pythons.items():
            if peer == RLLIB:
                files = ["shared_with_rllib.py", *([] if environment == NUMPY else ["shared_with_rllib_torch.py"])]
            elif environment == NUMPY:
                continue
            else:
                files = ["shared_with_sb3.py"]
            scores += [Score(peer, environment, module, *_score(module, files, python)) for module in (OURS, peer)]
    return scores


def _score(module: str, files: list[str], python: Path) -> tuple[int, dict[str, int], dict[str, int]]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "pyrefly.toml").touch()  # With no file at all, pyrefly checks next to nothing.
        for name in files:
            text = (CASES / name).read_text().replace("from rl_typing import", f"from {MODULES[module]} import")
            if module == SB3:
                text = re.sub(r"\w+", lambda word: SB3_NAMES.get(word[0], word[0]), text)
            (folder / name).write_text(text)
        wrong = marked_lines(folder, files, "  # wrong")
        found = {checker: reported_lines(check(checker, folder, files, python)) for checker in CHECKERS}
    caught = {checker: len(lines & wrong) for checker, lines in found.items()}
    return len(wrong), caught, {checker: len(lines - wrong) for checker, lines in found.items()}
