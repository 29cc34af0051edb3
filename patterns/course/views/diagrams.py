"""Boxes and arrows as SVG, drawn with no network."""

from base64 import b64encode
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from math import hypot
from typing import Any

from .palette import INK, KINDS, MUTED, PAPER

Point = tuple[float, float]
Box = tuple[float, float, str]  # column, row, and a kind from the palette

LETTER, LINE, ROW, MARGIN = 7.6, 17, 68, 24  # pixels


@dataclass(frozen=True)
class Picture:
    """An SVG or PNG image, with words for those who can't see it."""

    data: str | bytes
    alt: str

    def as_img(self) -> str:
        mime, raw = self._encoded()
        url = f"data:{mime};base64,{b64encode(raw).decode()}"
        return f'<img src="{url}" alt="{escape(self.alt)}" style="max-width:100%">'

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, str], dict[str, Any]]:
        mime, raw = self._encoded()
        content = self.data if isinstance(self.data, str) else b64encode(raw).decode()
        return {mime: content}, {mime: {"alt": self.alt}}

    def _encoded(self) -> tuple[str, bytes]:
        if isinstance(self.data, str):
            return "image/svg+xml", self.data.encode()
        return "image/png", self.data

    def __repr__(self) -> str:
        return self.alt


def diagram(
    alt: str,
    boxes: Mapping[str, Box],
    arrows: Sequence[Sequence[str]],
    *,
    gap: int = 60,
    row: int = ROW,
    lit: Collection[str] | None = None,
) -> Picture:
    """Draw labelled boxes on a grid, joined by arrows of `(from, to)` or `(from, to, label)`.

    A label may have several lines, and what follows a # in it is not shown. Two arrows that run
    opposite ways bend apart. Given `lit`, the other boxes fade.
    """
    sizes = {name: _size(name) for name in boxes}
    lefts, widths = [float(MARGIN)], []
    for column in range(int(max(c for c, _, _ in boxes.values())) + 1):
        widths.append(max((sizes[n][0] for n, b in boxes.items() if b[0] == column), default=40))
        lefts.append(lefts[-1] + widths[-1] + gap)
    top = MARGIN + 8 + max(height for _, height in sizes.values()) / 2
    centres = {
        name: (lefts[int(c)] + widths[int(c)] / 2 + c % 1 * (widths[int(c)] + gap), top + r * row)
        for name, (c, r, _) in boxes.items()
    }
    width = max(centres[name][0] + sizes[name][0] / 2 for name in boxes) + MARGIN
    height = max(y for _, y in centres.values()) + top

    def group(markup: str, *names: str) -> str:
        faded = lit is not None and not all(name in lit for name in names)
        return f'<g opacity="0.3">{markup}</g>' if faded else markup

    pairs = {(arrow[0], arrow[1]) for arrow in arrows}
    parts = [
        group(_arrow(centres[a], sizes[a], centres[b], sizes[b], (b, a) in pairs, *label), a, b)
        for a, b, *label in arrows
    ]
    parts += [group(_box(n, centres[n], sizes[n], kind), n) for n, (_, _, kind) in boxes.items()]
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width:.0f}" '
        f'height="{height:.0f}" viewBox="0 0 {width:.0f} {height:.0f}" font-size="14" '
        'font-family="Helvetica,Arial,sans-serif" text-anchor="middle">'
        f"<title>{escape(alt)}</title>"
        '<defs><marker id="tip" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="7" '
        f'markerHeight="7" orient="auto"><path d="M0 1L10 5L0 9z" fill="{MUTED}"/></marker></defs>'
        f'<rect width="100%" height="100%" rx="10" fill="{PAPER}"/>\n' + "\n".join(parts) + "</svg>"
    )
    return Picture(svg, alt)


def graph_diagram(
    graph: Any, *, kinds: Mapping[str, str] | None = None, lit: Collection[str] | None = None
) -> Picture:
    """Draw a compiled LangGraph graph, left to right. `kinds` colours nodes; `lit` marks a path."""
    ends = {"__start__": "START", "__end__": "END"}
    drawn = graph.get_graph()
    arrows = [(ends.get(e.source, e.source), ends.get(e.target, e.target)) for e in drawn.edges]
    layers, placed = [["START"]], {"START", "END"}
    while reached := [
        name
        for name in drawn.nodes
        if name not in placed and any((source, name) in arrows for source in layers[-1])
    ]:
        layers.append(reached)
        placed.update(reached)
    if any(target == "END" for _, target in arrows):
        # Beside the last layer, an arrow that skips that layer doesn't have to cross it.
        if any((name, "END") in arrows for name in layers[-1]):
            layers.append([])
        layers[-1].append("END")
    tallest = max(map(len, layers))
    colours = {"START": "data", "END": "data", **(kinds or {})}
    boxes = {
        name: (column, (tallest - len(layer)) / 2 + n, colours.get(name, "code"))
        for column, layer in enumerate(layers)
        for n, name in enumerate(layer)
    }
    alt = "A graph: " + ", ".join(f"{source} to {target}" for source, target in arrows)
    path = None if lit is None else {*lit, "START", "END"}
    drawable = [arrow for arrow in arrows if set(arrow) <= boxes.keys()]
    return diagram(alt, boxes, drawable, gap=70, row=ROW if tallest < 5 else 44, lit=path)


def _lines(name: str) -> list[str]:
    return name.partition("#")[0].split("\n")


def _size(name: str) -> Point:
    return max(map(len, _lines(name))) * LETTER + 24, len(_lines(name)) * LINE + 16


def _box(name: str, centre: Point, size: Point, kind: str) -> str:
    (x, y), (width, height), (outline, fill) = centre, size, KINDS[kind]
    shape = (
        f'<rect x="{x - width / 2:.0f}" y="{y - height / 2:.0f}" width="{width:.0f}" '
        f'height="{height}" rx="{16 if kind == "data" else 6}" fill="{fill}" stroke="{outline}"/>'
    )
    first = y - (len(_lines(name)) - 1) * LINE / 2 + 5
    return shape + "".join(
        f'<text x="{x:.0f}" y="{first + n * LINE:.0f}" fill="{INK}">{escape(line)}</text>'
        for n, line in enumerate(_lines(name))
    )


def _arrow(a: Point, a_size: Point, b: Point, b_size: Point, bent: bool, label: str = "") -> str:
    dx, dy = b[0] - a[0], b[1] - a[1]
    if not (length := hypot(dx, dy)):  # a box that leads to itself
        x, y = a[0], a[1] - a_size[1] / 2
        path, spot = f"M{x - 14:.0f} {y:.0f}c-8-28 36-28 28 0", (x + 44, y - 10)
    elif bent or abs(dx) < (a_size[0] + b_size[0]) / 2 + 20:
        bend = 26 * bent / length
        via = (a[0] + dx / 2 + dy * bend, a[1] + dy / 2 - dx * bend)
        (x1, y1), (x2, y2) = _edge(a, a_size, via), _edge(b, b_size, via)
        path = f"M{x1:.0f} {y1:.0f}Q{via[0]:.0f} {via[1]:.0f} {x2:.0f} {y2:.0f}"
        aside = (len(label) * 3.2 + 6) * dy / length
        spot = (via[0] + aside, via[1] - 6 * dx / length + 4)
    else:
        side = 1 if dx > 0 else -1
        x1, x2 = a[0] + side * a_size[0] / 2, b[0] - side * b_size[0] / 2
        mid = (x1 + x2) / 2
        path = f"M{x1:.0f} {a[1]:.0f}C{mid:.0f} {a[1]:.0f} {mid:.0f} {b[1]:.0f} {x2:.0f} {b[1]:.0f}"
        spot = (mid, a[1] + dy / 2 + (4 if dy else -7))
    line = (
        f'<path d="{path}" fill="none" stroke="{MUTED}" stroke-width="1.4" marker-end="url(#tip)"/>'
    )
    words = (
        f'<text x="{spot[0]:.0f}" y="{spot[1]:.0f}" font-size="12" fill="{MUTED}" stroke="{PAPER}" '
        f'stroke-width="6" paint-order="stroke">{escape(label)}</text>'
    )
    return line + words if label else line


def _edge(centre: Point, size: Point, toward: Point) -> Point:
    """Where the line from a box's centre to another point leaves the box."""
    dx, dy = toward[0] - centre[0], toward[1] - centre[1]
    reach = max(abs(dx) / (size[0] / 2), abs(dy) / (size[1] / 2))
    return centre[0] + dx / reach, centre[1] + dy / reach
