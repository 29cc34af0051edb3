"""The saved lessons as pages that need no network: `python -m patterns.course.build.site DIR`."""

import re
import sys
from base64 import b64decode
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.filters import markdown2html
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ..outline import LESSONS, PATTERNS, notebooks_folder
from ..views import Html, plain, table
from ..views.diagrams import Picture
from ..views.gallery import gallery

TITLE = "LLM agent patterns"
INTRODUCTION = """<p>Seven ways to arrange model calls, from the simplest to the freest, and a shop
that sells phones in chat. These pages are the lessons as saved. To run them, and to use their
widgets, type <code>make lab</code> in the project. The model's replies are scripted illustrations;
everything around them really ran.</p>"""
HOME = '<a href="index.html">All lessons</a>'


def build(folder: Path) -> None:
    sources = {f"{name}.py": Path(__file__).parents[2] / f"{name}.py" for name in PATTERNS}
    sources |= {f"solution_{p.name}": p for p in notebooks_folder().glob("solutions/*.py")}
    lessons = {name: nbformat.read(notebooks_folder() / f"{name}.ipynb", 4) for name in LESSONS}
    titles = {name: n.cells[0].source.splitlines()[0].lstrip("# ") for name, n in lessons.items()}

    files = {"site.css": _styles(), "index.html": _front_page(titles)}
    for name, path in sources.items():
        code = _code(path.read_text(encoding="utf-8"))
        files[f"{name}.html"] = _page(path.name, f"<nav>{HOME}</nav><h1>{path.name}</h1>{code}")
    for name, notebook in lessons.items():
        cells, links = "\n".join(map(_cell, notebook.cells)), _neighbours(name, titles)
        files[f"{name}.html"] = _page(titles[name], f"{links}<main>{cells}</main>{links}")
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def _front_page(titles: dict[str, str]) -> str:
    rows = [
        (name[:2], Html(f'<a href="{name}.html">{plain(titles[name])}</a>'), built)
        for name, built in LESSONS.items()
    ]
    cards = gallery("{}.html", "{}.py.html").markup
    contents = table(rows, ["No.", "Lesson", "What you build"]).markup
    body = f"<main><h1>{TITLE}</h1>{INTRODUCTION}{cards}<h2>The lessons</h2>{contents}</main>"
    return _page(TITLE, body, kind="front")


def _neighbours(lesson: str, titles: dict[str, str]) -> str:
    order = ["", *titles, ""]
    at = order.index(lesson)
    before, after = (
        f'<a href="{name}.html">{label.format(plain(titles[name]))}</a>' if name else "<b></b>"
        for name, label in ((order[at - 1], "← {}"), (order[at + 1], "{} →"))
    )
    return f"<nav>{before}{HOME}{after}</nav>"


def _page(title: str, body: str, kind: str = "page") -> str:
    body = re.sub(r'href="(\w+)\.ipynb', r'href="\1.html', body)
    body = re.sub(r'href="solutions/(\w+\.py)', r'href="solution_\1.html', body)
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{escape(title)}</title><link rel="stylesheet" href="site.css"></head>'
        f'<body class="{kind}">{body}</body></html>'
    )


def _cell(cell: Any) -> str:
    if cell.cell_type == "markdown":
        return str(markdown2html(cell.source))
    return _code(cell.source) + "".join(
        f'<div class="output">{_output(o)}</div>' for o in cell.outputs
    )


def _output(output: Any) -> str:
    data = output.get("data", {})
    text = output.get("text") or data.get("text/plain", "")
    if "text/html" in data:
        return str(data["text/html"])
    if "text/markdown" in data:
        return str(markdown2html(data["text/markdown"]))
    if "image/svg+xml" in data:
        return Picture(data["image/svg+xml"], text).as_img()
    if "image/png" in data:
        return Picture(b64decode(data["image/png"]), text).as_img()
    return f"<pre>{escape(text)}</pre>"


def _code(text: str) -> str:
    return highlight(text, PythonLexer(), HtmlFormatter())


def _styles() -> str:
    themes = (
        f"@media (prefers-color-scheme: {theme}) {{\n"
        f"{HtmlFormatter(style=style, nobackground=True).get_style_defs('.highlight')}\n}}\n"
        for theme, style in (("light", "default"), ("dark", "github-dark"))
    )
    return "".join(themes) + Path(__file__).with_suffix(".css").read_text(encoding="utf-8")


if __name__ == "__main__":
    build(Path(sys.argv[1]))
    print(f"Open {Path(sys.argv[1]) / 'index.html'}")
