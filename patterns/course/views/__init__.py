"""Tables and notes for a notebook; pictures are beside them. Whatever text goes in stays text."""

import inspect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from textwrap import dedent
from typing import Any

from IPython.display import Markdown

from .palette import BLUE, RULE

CELL = "text-align:left;vertical-align:top;white-space:pre-wrap;padding:3px 10px"


@dataclass(frozen=True)
class Html:
    """Markup that is known to be safe."""

    markup: str
    summary: str = "A view"  # for places that show no HTML

    def _repr_html_(self) -> str:
        return self.markup

    def __repr__(self) -> str:
        return self.summary


def as_html(value: Any) -> str:
    """A view's markup, a list's items one under another, or anything else as escaped text."""
    if hasattr(value, "_repr_html_"):
        return str(value._repr_html_())
    if hasattr(value, "as_img"):
        return str(value.as_img())
    if isinstance(value, list):
        return "".join(f'<div style="margin:6px 0">{as_html(item)}</div>' for item in value)
    return f'<div style="white-space:pre-wrap;line-height:1.45">{plain(value)}</div>'


def plain(value: Any) -> str:
    """Escaped text. The span keeps Jupyter from reading what lies between two $ signs as maths."""
    return escape(str(value)).replace("$", "<span>$</span>")


def table(rows: Iterable[Sequence[Any]], columns: Sequence[str]) -> Html:
    def line(cells: Sequence[Any], tag: str) -> str:
        texts = (cell.markup if isinstance(cell, Html) else plain(cell) for cell in cells)
        row = "".join(f'<{tag} style="{CELL}">{text}</{tag}>' for text in texts)
        return f'<tr style="border-bottom:1px solid {RULE}">{row}</tr>\n'

    body = "".join(line(row, "td") for row in rows)
    style = "border-collapse:collapse;margin-left:0;table-layout:auto;line-height:1.4"
    markup = (
        f'<table style="{style}"><thead>{line(columns, "th")}</thead><tbody>{body}</tbody></table>'
    )
    return Html(markup, f"A table of {', '.join(columns)}")


def note(text: str, title: str = "", colour: str = BLUE) -> Html:
    heading = f"<b>{plain(title)}</b> " if title else ""
    style = f"border-left:4px solid {colour};padding:4px 12px;white-space:pre-wrap;line-height:1.45"
    return Html(f'<div style="{style}">{heading}{plain(text)}</div>', f"{title} {text}".strip())


def footnote(text: str) -> Html:
    style = "opacity:0.75;font-size:12px;font-style:italic"
    return Html(f'<div style="{style}">{plain(text)}</div>' if text else "", text)


def source(*objects: Any) -> Markdown:
    """The code of functions, classes, tools or modules, read from the package itself."""
    texts = (inspect.getsource(getattr(item, "function", item)) for item in objects)
    code = "\n\n".join(map(dedent, texts))
    return Markdown(f"````python\n{code}````")
