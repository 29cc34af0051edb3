"""Charts in the course's palette."""

from io import BytesIO
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.image import imread

from .diagrams import Picture
from .palette import INK, MUTED, PAPER, SERIES

STYLE: Any = {
    "axes.edgecolor": MUTED,
    "axes.facecolor": PAPER,
    "axes.prop_cycle": f"cycler(color={SERIES})",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "figure.facecolor": PAPER,
    "legend.frameon": False,
    "text.color": INK,
    "text.parse_math": False,  # a label with two $ signs is still text
}


def axes(width: float = 7, height: float = 3, **grid: Any) -> Any:
    """Axes to draw on; `ncols=2` gives two. Hand them to `chart` when they are drawn."""
    matplotlib.rcParams.update(STYLE)
    return Figure(figsize=(width, height), layout="constrained").subplots(**grid)


def chart(ax: Any, alt: str) -> Picture:
    """The figure that `ax` is in, as a picture for a cell or a widget."""
    png = BytesIO()
    ax.figure.savefig(png, format="png", dpi=110, metadata={"Software": None})
    return Picture(png.getvalue(), alt)


def captioned(png: bytes, caption: str) -> bytes:
    """The same picture, with a line of small text under it."""
    pixels, strip, dpi = imread(BytesIO(png)), 26, 100
    height, width = pixels.shape[0] + strip, pixels.shape[1]
    figure = Figure(figsize=(width / dpi, height / dpi), dpi=dpi, facecolor=PAPER)
    figure.figimage(pixels, yo=strip)
    figure.text(10 / width, 8 / height, caption, color=MUTED, size=9)
    figure.savefig(result := BytesIO(), format="png", metadata={"Software": None})
    return result.getvalue()
