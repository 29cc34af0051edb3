"""Pictures of a router's measurements, and a widget that shows one."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

import ipywidgets as ui
import numpy as np

from ...evals.routers import RouterReport
from ..panels.controls import RUN_HINT, Panel, explore
from .diagrams import Picture, diagram
from .palette import BLUE, GREEN, INK, MUTED, ORANGE, RED
from .plots import axes, captioned, chart

MAX_SHOWN = 20  # categories in a confusion matrix
MARKERS = "osD^vP"
STAGES = {"Rules": "code", "Classifier": "code", "Small model": "model", "Fallback": "person"}
CASCADE = diagram(
    "Rules, a classifier and a model each decide or pass the message on toward a fallback.",
    {name: (column, 0, kind) for column, (name, kind) in enumerate(STAGES.items())}
    | {f"Handler#{name}": (column, 1.2, "data") for column, name in enumerate(STAGES)},
    [*((a, b, "unsure") for a, b in pairwise(STAGES)), *((s, f"Handler#{s}") for s in STAGES)],
    gap=80,
)


def embedding_map(vectors: Any, labels: Sequence[str]) -> Picture:
    """Vectors flattened onto the two directions in which their categories differ most."""
    names, which = sorted(set(labels)), np.array(labels)
    centres = np.array([vectors[which == name].mean(axis=0) for name in names])
    directions = np.linalg.svd(centres - centres.mean(axis=0), full_matrices=False)[2][:2]
    ax = axes(7, 4)
    for n, name in enumerate(names):
        x, y = directions @ vectors[which == name].T
        ax.scatter(x, y, s=18, alpha=0.75, label=name, marker=MARKERS[n % len(MARKERS)])
    ax.set(xticks=[], yticks=[])
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
    return chart(
        ax, "Each message is a point. Those of one category gather, and the edges overlap."
    )


def compare_routers(reports: Mapping[str, RouterReport]) -> Picture:
    """A bar for each router: the messages that it got right, got wrong and left undecided."""
    ax = axes(7, 1.1 + 0.45 * len(reports))
    _outcome_bars(ax, reports)
    return chart(ax, f"Right, wrong and undecided messages, for {', '.join(reports)}.")


def confusion_matrix(report: RouterReport) -> Picture:
    """True categories against guesses. Of many categories, it shows the most confused."""
    counts = Counter((o.label, o.guess) for o in report.outcomes if o.label and o.guess)
    confused = [name for pair, _ in report.confusions.most_common() for name in pair]
    every = list(dict.fromkeys([*confused, *(label for label, _ in counts)]))
    names = sorted(every[:MAX_SHOWN]) or ["no guesses"]
    grid = np.array([[counts[label, guess] for guess in names] for label in names])
    short = [name[:32] for name in names]
    side = 2 + 0.33 * len(names) + 0.07 * max(map(len, short))
    ax = axes(side + 0.5, side)
    shade = np.sqrt(grid / max(1, grid.max()))  # so that a few mistakes still show
    ax.imshow(shade, cmap="Blues", vmin=0, vmax=1)
    for row, column in zip(*grid.nonzero(), strict=True):
        colour = "white" if shade[row, column] > 0.6 else INK
        ax.text(column, row, grid[row, column], ha="center", va="center", color=colour)
    ax.set_xticks(range(len(names)), short, rotation=45, ha="right")
    ax.set_yticks(range(len(names)), short)
    ax.set(xlabel="The router's guess", ylabel="True category")
    if len(every) > MAX_SHOWN:
        ax.set_title(f"The {MAX_SHOWN} most confused of {len(every)} categories")
    return chart(ax, "A confusion matrix. Right guesses lie on the diagonal, and mistakes off it.")


def tradeoff(report: RouterReport, threshold: float | None = None) -> Picture:
    """Coverage and precision at every threshold, with one marked."""
    ax, steps = axes(7, 3.2), np.linspace(0, 1, 101)
    confidence = np.array([o.confidence if o.guess else -1 for o in report.outcomes])
    right = np.array([o.right for o in report.outcomes])
    sure = [confidence >= step for step in steps]
    precision = [100 * right[s].mean() if s.any() else np.nan for s in sure]
    ax.plot(steps, precision, color=GREEN, label="Precision")
    ax.plot(steps, [100 * s.mean() for s in sure], "--", color=BLUE, label="Coverage")
    if threshold is not None:
        there = report.at(threshold)
        title = f"At {threshold:.2f} it decides {there.coverage:.0%} of the messages"
        if there.precision is not None:
            title = (
                f"At {threshold:.2f} it decides {there.coverage:.0%} of the messages, "
                f"and {there.precision:.1%} of those correctly"
            )
        ax.axvline(threshold, color=ORANGE)
        ax.set_title(title, fontsize=11)
    ax.set(xlabel="Threshold", ylabel="%", ylim=(0, 103))
    ax.legend(loc="lower left")
    return chart(ax, "As the threshold rises, coverage falls and precision tends to rise.")


def score_bars(scores: Mapping[str, float], threshold: float, title: str = "") -> Picture:
    """One message's confidence in each category, against the threshold."""
    ax = axes(7, 2.4)
    colours = [GREEN if score >= threshold else MUTED for score in scores.values()]
    ax.bar_label(ax.barh(list(scores), list(scores.values()), color=colours), fmt=" %.2f")
    ax.axvline(threshold, color=ORANGE)
    ax.set(xlim=(0, 1.1), xlabel="Confidence (the line is the threshold)")
    ax.set_title(title, fontsize=11)
    ax.invert_yaxis()
    return chart(ax, "A bar for the confidence in each category, and a line for the threshold.")


def explore_chart(view: Callable[..., Picture], **controls: Any) -> Panel:
    """`explore`, saved as its first picture: the figures in one can differ between processors."""
    latest: list[Picture] = []

    def remembered(**values: Any) -> Picture:
        latest[:] = [view(**values)]
        return latest[0]

    class ChartPanel(Panel):
        def _repr_mimebundle_(self, **options: Any) -> Any:
            [still] = latest
            if isinstance(still.data, bytes):
                still = Picture(captioned(still.data, RUN_HINT), still.alt)
            picture, about = still._repr_mimebundle_()
            return {**ui.VBox._repr_mimebundle_(self, **options), **picture}, about

    live = explore(remembered, **controls)
    panel = ChartPanel(live.children)
    live.close()
    return panel


def _outcome_bars(ax: Any, reports: Mapping[str, RouterReport]) -> None:
    kinds = {"Right": GREEN, "Wrong": RED, "Undecided": MUTED}
    tallies = [
        Counter(("Right" if o.right else "Wrong") if o.decided else "Undecided" for o in r.outcomes)
        for r in reports.values()
    ]
    left = np.zeros(len(reports))
    for kind, colour in kinds.items():
        counts = [tally[kind] for tally in tallies]
        bars = ax.barh(list(reports), counts, left=left, color=colour, label=kind)
        ax.bar_label(bars, [n or "" for n in counts], label_type="center", color="white")
        left += counts
    ax.set(xlabel="Messages")
    ax.invert_yaxis()
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
