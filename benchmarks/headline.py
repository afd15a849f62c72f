"""The tables and the chart of planted mistakes, with rl_typing and without."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import matplotlib
from checkers import CHECKERS
from matplotlib.figure import Figure
from plain_twins import example, plain_twin
from planted import AUDIT, CHECKS, RAISED_ANYWAY, SILENT, STATIC, Fate, Scores, caught_by, score

OUTCOMES = {
    STATIC: ("Types", "#1f6fb2"),
    CHECKS: ("Run-time checks", "#6db1e3"),
    AUDIT: ("The audit", "#8fd1b0"),
    RAISED_ANYWAY: ("Raised anyway", "#c9ccd1"),
    SILENT: ("Silent", "#d9534f"),
}


@cache
def _scores() -> dict[str, Scores]:
    return {"rl_typing": score(example, audit=True), "plain": score(plain_twin, audit=False)}


def silent_ones() -> Iterator[list[str]]:
    """Yield a table of what becomes, with rl_typing, of the mistakes that stay silent without it."""
    shown = (STATIC, CHECKS, AUDIT, SILENT)
    yield [
        "Checker",
        "Silent with plain types",
        "Reported by our types",
        "By our checks",
        "By the audit",
        "Still silent",
    ]
    for checker in CHECKERS:
        names = [name for name, fate in _scores()["plain"].fates.items() if fate.first(checker) == SILENT]
        counts = Counter(_scores()["rl_typing"].fates[name].first(checker) for name in names)
        yield [checker, str(len(names)), *(str(counts[outcome]) for outcome in shown)]


def totals() -> Iterator[list[str]]:
    """Yield a table of where each checker's user first learns of the mistakes."""
    yield ["Checker", "Script", *(title for title, _ in OUTCOMES.values()), "Errors in the correct scripts"]
    for checker in CHECKERS:
        for name, scores in _scores().items():
            counts = scores.counts(checker)
            yield [checker, name, *(str(counts[outcome]) for outcome in OUTCOMES), str(scores.false_alarms[checker])]


def each_mistake() -> Iterator[list[str]]:
    """Yield a table of what catches each mistake."""

    def cell(fate: Fate) -> str:
        rest = [] if fate.run == STATIC else [fate.run]
        return "; else ".join([*filter(None, [caught_by(fate.checkers)]), *rest])

    yield ["Mistake", *_scores()]
    for name in _scores()["plain"].fates:
        yield [name, *(cell(scores.fates[name]) for scores in _scores().values())]


def draw(path: Path) -> None:
    """Draw the totals for mypy and pyright."""
    rows = {
        f"{checker}, {name}": scores.counts(checker) for checker in CHECKERS[:2] for name, scores in _scores().items()
    }
    places = [0, 1, 2.4, 3.4]
    figure = Figure(figsize=(7.5, 2.6), layout="constrained")
    axes = figure.subplots()
    starts = [0] * len(rows)
    for outcome, (title, colour) in OUTCOMES.items():
        widths = [counts[outcome] for counts in rows.values()]
        bars = axes.barh(places, widths, left=starts, height=0.85, color=colour, label=title)
        ink = "white" if outcome in (STATIC, SILENT) else "black"
        axes.bar_label(bars, [str(width or "") for width in widths], label_type="center", color=ink)
        starts = [start + width for start, width in zip(starts, widths, strict=True)]
    axes.set(xlim=(0, starts[0]), xticks=[])
    axes.set_yticks(places, list(rows))
    axes.set_title(f"{starts[0]} mistakes, each planted alone in a training script", loc="left", fontsize=11)
    axes.invert_yaxis()
    axes.tick_params(left=False)
    axes.spines[:].set_visible(False)
    figure.legend(loc="outside lower center", ncols=5, frameon=False, fontsize=9)
    # Without a date or random ids, the file changes only when the figures do.
    with matplotlib.rc_context({"svg.hashsalt": "rl_typing", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None})
