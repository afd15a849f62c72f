"""The chart of mistakes caught."""

from pathlib import Path
from statistics import mean

import matplotlib
from environments import OURS, RLLIB
from matplotlib.figure import Figure
from mistakes import Score


def draw(scores: list[Score], path: Path) -> None:
    """Draw the share of mistakes caught beside RLlib's, in each environment, as the mean of the four checkers."""
    figure = Figure(figsize=(7, 2.8), layout="constrained")
    axes = figure.subplots()
    for module, offset, colour in [(OURS, -0.2, "#1f6fb2"), (RLLIB, 0.2, "#9aa0a6")]:
        own = [score for score in scores if (score.peer, score.module) == (RLLIB, module)]
        shares = [100 * mean(score.caught.values()) / score.mistakes for score in own]
        bars = axes.barh([row + offset for row in range(len(own))], shares, height=0.38, color=colour)
        axes.bar_label(bars, [f"{share:.0f}%  {module}" for share in shares], padding=4)
        axes.set_yticks(range(len(own)), [score.environment for score in own])
    axes.set(xlim=(0, 125), xticks=[])
    axes.set_title("Mistakes caught, by what is installed (mean of four checkers)", loc="left", fontsize=11)
    axes.invert_yaxis()
    axes.tick_params(left=False)
    axes.spines[:].set_visible(False)
    # Without a date or random ids, the file changes only when the figures do.
    with matplotlib.rc_context({"svg.hashsalt": "rl_typing", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None})
